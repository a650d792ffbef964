#include "engine/io/native/records/material_records.h"

#include "engine/io/base/input_log.h"
#include "engine/io/base/paths.h"
#include "engine/io/json/json_text.h"
#include "engine/io/native/records/record_readers.h"
#include "engine/io/native/records/record_writers.h"

namespace corbel {
namespace {

template <class Part>
struct Figure {
    const char* name;
    double Part::* value;
    double least;
    double most;
};

constexpr std::array<Figure<MaterialPhysics>, 7> physicsFigures{{
    {"density", &MaterialPhysics::density, limits::minDensity, limits::maxDensity},
    {"strength", &MaterialPhysics::strength, limits::minFigure, limits::maxFigure},
    {"stiffness", &MaterialPhysics::stiffness, limits::minFigure, limits::maxFigure},
    {"tension", &MaterialPhysics::tension, limits::minFigure, limits::maxFigure},
    {"compression", &MaterialPhysics::compression, limits::minFigure, limits::maxFigure},
    {"reinforcement", &MaterialPhysics::reinforcement, 0, limits::reinforcement},
    {"ductility", &MaterialPhysics::ductility, 0, limits::ductility},
}};

constexpr std::array<Figure<MaterialLook>, 5> lookFigures{{
    {"opacity", &MaterialLook::opacity, 0, 1},
    {"glow", &MaterialLook::glow, 0, limits::glow},
    {"repeat", &MaterialLook::repeat, limits::minRepeat, limits::maxRepeat},
    {"roughness", &MaterialLook::roughness, 0, 1},
    {"metal", &MaterialLook::metal, 0, 1},
}};

template <class Figures, class Part>
void readFigures(Record& record, const Figures& figures, const std::string& material, Part& part) {
    for (const auto& [name, value, least, most] : figures) {
        if (const auto given = record.optional(name)) {
            part.*value = given->number(std::numeric_limits<double>::lowest(), std::numeric_limits<double>::max());
            if (part.*value < least || part.*value > most) {
                given->refuseAsNot(
                    Text::tr("a number from {0} to {1} for the material {2}", least, most, quote(material)));
            }
        }
    }
}

template <class Figures, class Part>
void addFigures(JsonLine& line, const Figures& figures, const Part& part, const Part& defaults) {
    for (const auto& figure : figures) {
        if (part.*figure.value != defaults.*figure.value) {
            line.add(figure.name, part.*figure.value);
        }
    }
}

Material readMaterial(const Field& field, const std::filesystem::path& path, FieldWarnings& warnings) {
    Record record(field);
    Material material = readMaterialFigures(record, path);
    if (const Field name = record.required("name"); material.name.empty()) {
        name.refuse(Text::tr("a material needs a name"));
    }
    material.unknownFields = record.unknownFields(warnings);
    return material;
}

} // namespace

Material readMaterialFigures(Record& record, const std::filesystem::path& path) {
    const std::optional<Field> like = record.optional("like");
    Material material = builtInMaterial(like ? like->choice(builtInMaterialNames) : std::size_t{Stone});
    const std::optional<Field> name = record.optional("name");
    material.name = name ? trimmed(name->text()) : "";
    if (const auto color = record.optional("color")) {
        material.look.color = readColor(*color);
    }
    readFigures(record, physicsFigures, material.name, material.physics);
    if (!record.optional("ductility")) {
        material.physics.ductility = usualDuctilityOf(material.like, material.physics.reinforcement);
    }
    readFigures(record, lookFigures, material.name, material.look);
    if (const auto texture = record.optional("texture")) {
        material.look.texture = pathNamedIn(path, texture->text());
    }
    if (const auto unbreakable = record.optional("unbreakable")) {
        material.physics.isUnbreakable = unbreakable->boolean();
    }
    return material;
}

MaterialTable readMaterials(Record& file, const std::filesystem::path& path, FieldWarnings& warnings) {
    MaterialTable materials;
    file.forEachItem("materials", [&](const Field& field) {
        if (materials.own().size() == limits::materials) {
            field.refuse(Text::tr("more than the limit of {0} materials", limits::materials));
        }
        Material material = readMaterial(field, path, warnings);
        if (const std::optional<MaterialId> taken = materials.find(material.name); taken && !isNewBuiltIn(*taken)) {
            field.refuse(
                Text::tr("there already is a material named {0}; give this one another name", quote(material.name)));
        }
        materials.add(std::move(material));
    });
    return materials;
}

std::string materialText(const Material& material, const std::filesystem::path& path) {
    const Material& like = builtInMaterial(material.like);
    JsonLine line;
    line.add("name", material.name).add("like", like.name).add("color", colorText(material.look.color));
    MaterialPhysics usual = like.physics;
    usual.ductility = usualDuctilityOf(material.like, material.physics.reinforcement);
    addFigures(line, physicsFigures, material.physics, usual);
    if (!material.look.texture.empty()) {
        line.add("texture", nameForPathIn(path, material.look.texture));
    }
    addFigures(line, lookFigures, material.look, like.look);
    if (material.physics.isUnbreakable) {
        line.raw("unbreakable", "true");
    }
    return line.text(material.unknownFields);
}

} // namespace corbel
