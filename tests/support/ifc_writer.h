#pragma once

#include "engine/math/box.h"

#include <fmt/format.h>

namespace corbel::test {

/// Writes IFC4 files. Places are in metres and in the format's own axes, with z up.
class IfcWriter {
public:
    /// `unit` is the metres of one of the file's lengths: 1 or 0.001. The storey lies at `site`, turned by `degrees`.
    explicit IfcWriter(double unit = 1, const Vec3& site = Vec3(0), double degrees = 0) : unit_(unit) {
        const int length = add("IFCSIUNIT(*,.LENGTHUNIT.,{},.METRE.)", unit == 1 ? "$" : ".MILLI.");
        context_ = add("IFCGEOMETRICREPRESENTATIONCONTEXT($,'Model',3,1.E-5,#{},$)", axes(Vec3(0)));
        add("IFCPROJECT('p',$,'Project',$,$,$,$,(#{}),#{})", context_, add("IFCUNITASSIGNMENT((#{}))", length));
        const Vec3 along(std::cos(glm::radians(degrees)), std::sin(glm::radians(degrees)), 0);
        placement_ = add("IFCLOCALPLACEMENT($,#{})", axes(site, {0, 0, 1}, along));
        startStorey("Ground floor", 0);
    }

    /// Returns the entity's number.
    template <class... Values>
    int add(fmt::format_string<Values...> entity, Values&&... values) {
        data_ += fmt::format("#{}={};\n", ++last_, fmt::format(entity, std::forward<Values>(values)...));
        return last_;
    }

    void startStorey(const std::string& name, double elevation) {
        const int place = add("IFCLOCALPLACEMENT(#{},#{})", placement_, axes({0, 0, elevation}));
        storey_ = add("IFCBUILDINGSTOREY('s',$,'{}',$,$,#{},$,$,.ELEMENT.,{})", name, place, length(elevation));
    }

    [[nodiscard]] std::string length(double metres) const { return fmt::format("{:.6f}", metres / unit_); }

    int axes(const Vec3& at, const Vec3& z = {0, 0, 1}, const Vec3& x = {1, 0, 0}) {
        const auto direction = [&](const Vec3& way) {
            return add("IFCDIRECTION(({:.9f},{:.9f},{:.9f}))", way.x, way.y, way.z);
        };
        const int origin = add("IFCCARTESIANPOINT(({},{},{}))", length(at.x), length(at.y), length(at.z));
        const int up = direction(z);
        return add("IFCAXIS2PLACEMENT3D(#{},#{},#{})", origin, up, direction(x));
    }

    /// `profile` is an entity's name, and `figures` are what follows its place.
    int extrusion(const std::string& profile, const std::string& figures, int place, double depth) {
        const int outline = add("{}(.AREA.,$,#{},{})", profile,
                                add("IFCAXIS2PLACEMENT2D(#{},$)", add("IFCCARTESIANPOINT((0.,0.))")), figures);
        return add("IFCEXTRUDEDAREASOLID(#{},#{},#{},{})", outline, place, add("IFCDIRECTION((0.,0.,1.))"),
                   length(depth));
    }

    int box(const Box& box) {
        const int place = axes({box.centre().x, box.centre().y, box.min.z});
        return extrusion("IFCRECTANGLEPROFILEDEF", length(box.size().x) + "," + length(box.size().y), place,
                         box.size().z);
    }

    int element(const std::string& type, const std::string& name, int solid, const std::string& material = "") {
        const int shape = add("IFCPRODUCTDEFINITIONSHAPE($,$,(#{}))",
                              add("IFCSHAPEREPRESENTATION(#{},'Body','SweptSolid',(#{}))", context_, solid));
        const bool isFilling = type == "IFCDOOR" || type == "IFCWINDOW";
        const int made =
            add("{}('e',$,'{}',$,$,#{},#{},$,${})", type, name, placement_, shape, isFilling ? ",$,$,$,$" : "");
        add("IFCRELCONTAINEDINSPATIALSTRUCTURE('c',$,$,$,(#{}),#{})", made, storey_);
        if (!material.empty()) {
            add("IFCRELASSOCIATESMATERIAL('m',$,$,$,(#{}),#{})", made, add("IFCMATERIAL('{}',$,$)", material));
        }
        return made;
    }

    /// `filling` is IFCDOOR, IFCWINDOW or empty.
    void opening(int wall, const Box& hole, const std::string& filling = "", const Box& leaf = {}) {
        const int made = element("IFCOPENINGELEMENT", "Hole", box(hole));
        add("IFCRELVOIDSELEMENT('v',$,$,$,#{},#{})", wall, made);
        if (!filling.empty()) {
            add("IFCRELFILLSELEMENT('f',$,$,$,#{},#{})", made,
                element(filling, filling == "IFCDOOR" ? "Door" : "Window", box(leaf)));
        }
    }

    /// A room of 5 x 4 m with a door, a window and a flat roof.
    void room(const Vec3& at) {
        const auto own = [&](const Vec3& from, const Vec3& to) { return Box{from, to}.moved(at); };
        const int front = element("IFCWALL", "Front", box(own({0, 0, 0}, {5, 0.2, 2.8})), "Brick");
        opening(front, own({0.7, -0.1, 0}, {1.6, 0.3, 2.1}), "IFCDOOR", own({0.7, 0.08, 0}, {1.6, 0.12, 2.1}));
        opening(front, own({2.8, -0.1, 0.9}, {4, 0.3, 2.1}), "IFCWINDOW", own({2.8, 0.08, 0.9}, {4, 0.11, 2.1}));
        element("IFCWALL", "Back", box(own({0, 3.8, 0}, {5, 4, 2.8})), "Brick");
        element("IFCWALL", "Left", box(own({0, 0.2, 0}, {0.2, 3.8, 2.8})), "Brick");
        element("IFCWALL", "Right", box(own({4.8, 0.2, 0}, {5, 3.8, 2.8})), "Brick");
        element("IFCSLAB", "Roof", box(own({0, 0, 2.8}, {5, 4, 3})), "Concrete");
    }

    [[nodiscard]] std::string text() const {
        return "ISO-10303-21;\nHEADER;\nFILE_DESCRIPTION((''),'2;1');\nFILE_NAME('','',(''),(''),'','','');\n"
               "FILE_SCHEMA(('IFC4'));\nENDSEC;\nDATA;\n" +
               data_ + "ENDSEC;\nEND-ISO-10303-21;\n";
    }

private:
    double unit_;
    std::string data_;
    int last_ = 0;
    int context_ = 0;
    int placement_ = 0;
    int storey_ = 0;
};

} // namespace corbel::test
