#pragma once

#include "engine/io/formats/import.h"
#include "engine/simulation/standing/make_stand.h"

#include <QImage>
#include <QWidget>

namespace corbel {

struct ImportChoices {
    ImportOptions options;
    Rules rules = Rules::Physical;
    bool stands = false;
    std::filesystem::path mapFile; ///< its rules come after those of the options
};

/// An import, and pictures of it.
struct ImportPreview {
    /// It takes a while, and may be done on any thread.
    static Result<ImportPreview> of(const std::filesystem::path& path, ImportChoices choices, Progress* progress);

    Imported imported;
    std::optional<StandReport> stand;
    std::map<MaterialId, std::int64_t> blocksByMaterial; ///< before it was made to stand
    Vec3 size{0};                                        ///< in metres
    QImage picture;
    QImage front; ///< a pixel for each cell; null for a heightmap
};

/// A model's front beside a person, at one scale.
class ScaleStrip : public QWidget {
    Q_OBJECT

public:
    ScaleStrip();
    void setFront(const QImage& front, const Vec3& size);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QImage front_;
    Vec3 size_{0};
};

} // namespace corbel
