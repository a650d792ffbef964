// corbel-map: looks up what a GeoTIFF's keys mean, with libgeotiff and PROJ's database.
#include "engine/helpers/serve.h"

#include <geo_normalize.h>
#include <geo_simpletags.h>
#include <geovalues.h>
#include <proj.h>

#include <memory>

namespace corbel::helper {
namespace {

using Object = std::unique_ptr<PJ, PJ* (*)(PJ*)>;

Object owned(PJ* object) {
    return {object, proj_destroy};
}

Object systemOf(int code) {
    return owned(proj_create_from_database(nullptr, "EPSG", std::to_string(code).c_str(), PJ_CATEGORY_CRS, 0, nullptr));
}

/// The metres in a unit of its first axis, which are negative if that points down. 0 if there is no such system.
double unitOf(const Object& system) {
    const Object axes = owned(system ? proj_crs_get_coordinate_system(nullptr, system.get()) : nullptr);
    const char* direction = "";
    double metres = 0;
    if (axes) {
        proj_cs_get_axis_info(nullptr, axes.get(), 0, nullptr, nullptr, &direction, &metres, nullptr, nullptr, nullptr);
    }
    return std::string_view(direction) == "down" ? -metres : metres;
}

double verticalUnitOf(GTIF* keys) {
    unsigned short code = 0;
    const Object system =
        GTIFKeyGetSHORT(keys, VerticalCSTypeGeoKey, &code, 0, 1) != 0 ? systemOf(code) : owned(nullptr);
    const double own = system && proj_get_type(system.get()) == PJ_TYPE_VERTICAL_CRS ? unitOf(system) : 0;
    double stated = 0;
    if (GTIFKeyGetSHORT(keys, VerticalUnitsGeoKey, &code, 0, 1) != 0 && code != KvUserDefined &&
        GTIFGetUOMLengthInfo(code, nullptr, &stated) != 0) {
        return own < 0 ? -stated : stated;
    }
    return own;
}

/// Outside the area that it is made for, a projection's scale says nothing of the ground.
bool isMeantFor(const Object& system, const Point& degrees) {
    double west = -180;
    double south = -90;
    double east = 180;
    double north = 90;
    proj_get_area_of_use(nullptr, system.get(), &west, &south, &east, &north, nullptr);
    const bool isAlong =
        west <= east ? degrees[0] >= west && degrees[0] <= east : degrees[0] >= west || degrees[0] <= east;
    return isAlong && degrees[1] >= south && degrees[1] <= north;
}

bool unproject(GTIFDefn& definition, std::array<Point, 3>& points) {
    const Object system = systemOf(definition.PCS);
    if (!system) {
        return std::ranges::all_of(
            points, [&](Point& point) { return GTIFProj4ToLatLong(&definition, 1, point.data(), &point[1]) != 0; });
    }
    const Object globe = systemOf(GCS_WGS_84);
    const Object way = owned(proj_create_crs_to_crs_from_pj(nullptr, system.get(), globe.get(), nullptr, nullptr));
    const Object eastFirst = owned(way ? proj_normalize_for_visualization(nullptr, way.get()) : nullptr);
    if (!eastFirst) {
        return false;
    }
    // The file may have another unit than its system does.
    const double scale = definition.UOMLengthInMeters / unitOf(system);
    for (Point& point : points) {
        const PJ_COORD found =
            proj_trans(eastFirst.get(), PJ_FWD, proj_coord(point[0] * scale, point[1] * scale, 0, 0));
        point = {found.v[0], found.v[1]};
    }
    return isMeantFor(system, points[0]);
}

void answer(Reader& request, Writer& reply) {
    proj_context_set_enable_network(nullptr, 0);
    std::vector<std::uint16_t> directory = request.takeList<std::uint16_t>();
    std::vector<double> numbers = request.takeList<double>();
    std::string text(request.takeText());
    const std::unique_ptr<ST_TIFF, void (*)(ST_TIFF*)> tags(ST_Create(), ST_Destroy);
    ST_SetKey(tags.get(), 34735, static_cast<int>(directory.size()), STT_SHORT, directory.data());
    if (!numbers.empty()) {
        ST_SetKey(tags.get(), 34736, static_cast<int>(numbers.size()), STT_DOUBLE, numbers.data());
    }
    ST_SetKey(tags.get(), 34737, static_cast<int>(text.size()) + 1, STT_ASCII, text.data());
    const std::unique_ptr<GTIF, void (*)(GTIF*)> keys(GTIFNewSimpleTags(tags.get()), GTIFFree);
    if (!keys) {
        finish(Verdict::Refused, "GeoKeyDirectoryTag");
    }
    MapUnits units{.up = verticalUnitOf(keys.get()), .degrees = request.take<std::array<Point, 3>>()};
    if (GTIFDefn definition{}; GTIFGetDefn(keys.get(), &definition) != 0) {
        const bool isInAngles = definition.Model == ModelTypeGeographic;
        units.across = isInAngles ? definition.UOMAngleInDegrees : definition.UOMLengthInMeters;
        units.isProjected = !isInAngles && unproject(definition, units.degrees);
    }
    reply.put(units);
}

} // namespace
} // namespace corbel::helper

int main() {
    corbel::helper::serve(corbel::helper::answer);
}
