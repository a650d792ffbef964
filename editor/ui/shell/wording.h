#pragma once

#include "engine/level/scenario.h"
#include "engine/simulation/checks/stability.h"
#include "engine/simulation/conditions/conditions.h"
#include "engine/simulation/state/event.h"
#include "engine/simulation/testing/expectations.h"

#include <QColor>
#include <QCoreApplication>

namespace corbel {

/// What the docks call the things of a simulation.
class Wording {
    Q_DECLARE_TR_FUNCTIONS(corbel::Wording)

public:
    static QString place(const Vec3& point);
    static QString mass(double kilograms);
    static QString energy(double joules);
    static QString shape(Shape shape);
    static QString load(const Utilisation& load);
    static QString count(Count count);
    /// `stability` is null while it is being worked out.
    static QString stability(const Stability* stability);
    static QString eventType(EventType type);
    static QString event(const Event& event, const Level& level);
    /// Empty if it is none of the level's.
    static QString building(BuildingId id, const Level& level);
    static QString measure(Measure measure);
    /// Which blocks a condition is about.
    static QString subject(const Condition& condition);
    /// A built-in type in the user's language, or else the type as it is.
    static QString entityType(const std::string& type);
    static QString linkType(LinkType type);
    /// Its name, or else its text or its type.
    static QString entity(const Entity& entity);
    static QString operation(const Action::Operation& operation);
    static QString unmet(const UnmetExpectation& unmet);

private:
    static QString happening(const Event& event, const QString& material);
};

QColor colorOf(EventType type);

} // namespace corbel
