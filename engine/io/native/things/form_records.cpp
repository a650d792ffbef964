#include "engine/io/native/things/form_records.h"

#include "engine/io/base/read_error.h"
#include "engine/io/native/parts/part_records.h"
#include "engine/io/native/records/record_readers.h"
#include "engine/io/native/records/record_writers.h"

namespace corbel {
namespace {

using Purpose = FormRecord::Purpose;

/// The first three are the purposes after `Build`.
constexpr std::array<std::string_view, 4> otherFormNames{"gap", "window", "door", "found"};
constexpr std::array<std::string_view, 6> wayNames{"-x", "+x", "-y", "+y", "-z", "+z"};

std::vector<std::string_view> allFormNames() {
    std::vector<std::string_view> names(formNames.begin(), formNames.end());
    names.insert(names.end(), beamFormNames.begin(), beamFormNames.end());
    names.insert(names.end(), otherFormNames.begin(), otherFormNames.end());
    return names;
}

std::string_view nameOfWay(Face face) {
    return wayNames[face.index()];
}

Face readWay(const Field& field, bool isLevel) {
    const auto index = static_cast<int>(field.choice(wayNames));
    if (isLevel && index / 2 == 1) {
        field.refuseAsNot(Text::tr("a level direction, such as {0}", quote("+x")));
    }
    return allFaces[index];
}

double numberOr(Record& record, std::string_view key, double fallback, double most) {
    const std::optional<Field> field = record.optional(key);
    return field ? field->number(0, most) : fallback;
}

int countOr(Record& record, std::string_view key, int fallback, int least, int most) {
    const std::optional<Field> field = record.optional(key);
    return field ? static_cast<int>(field->wholeNumber(least, most)) : fallback;
}

bool isSetIn(Record& record, std::string_view key) {
    const std::optional<Field> field = record.optional(key);
    return field && field->boolean();
}

void readMeasures(Record& record, const MaterialTable& materials, FormSpec& spec) {
    constexpr int widestEaves = 256;
    if (const std::optional<Field> toward = record.optional("toward")) {
        spec.direction = 1 - 2 * Int3(lessThan(toward->vector(Box::around(Vec3(0), Vec3(1))), Vec3(0)));
    }
    if (const std::optional<Field> heading = record.optional("heading")) {
        spec.heading = readWay(*heading, true);
    }
    if (const std::optional<Field> gables = record.optional("gables")) {
        spec.gables = lookupIn(materials)(*gables);
    }
    if (const std::optional<Field> pitch = record.optional("pitch")) {
        pitch->requireSize(2);
        const std::array wanted{static_cast<int>(pitch->item(0).wholeNumber(1, 3)),
                                static_cast<int>(pitch->item(1).wholeNumber(1, 3))};
        spec.options.pitch = std::ranges::find(roofPitches, wanted) - roofPitches.begin();
        if (spec.options.pitch == roofPitches.size()) {
            pitch->refuseAsNot(Text::tr("a rise and a run, such as [2, 3]"));
        }
    }
    spec.eaves = countOr(record, "eaves", 1, 0, widestEaves);
    spec.options.arches = countOr(record, "arches", 0, 0, FormOptions::maxArches);
    spec.options.thickness =
        std::round(numberOr(record, "thickness", 0, FormOptions::maxThickness) / fineCellSize) * fineCellSize;
}

FormRecord readBeamForm(Record& record, BeamForm form, const Frame& frame, const MaterialTable& materials) {
    const Beam span = readBeam(record);
    if (!worldBounds.contains(frame.pose().toWorld(span.from)) ||
        !all(lessThan(abs(span.from), Vec3(limits::worldRadius, limits::worldTop, limits::worldRadius)))) {
        record.field().refuse(Text::tr("this reaches past the world's edge"));
    }
    const BeamOptions options{form, span.section, numberOr(record, "spacing", 0, limits::maxBeamLength),
                              numberOr(record, "height", 0, limits::maxBeamLength),
                              countOr(record, "storeys", BeamOptions().storeys, 1, BeamOptions::maxStoreys)};
    return FormRecord::ofBeams(options, frame, {span.from, span.to}, lookupIn(materials)(record.required("material")));
}

BlockRun readFormBox(Record& record, const Frame& frame, const MaterialTable& materials) {
    const BlockRun box = inFrame(readBlockRun(record, lookupIn(materials), worldBounds), frame);
    if (!insideWorld(box.bounds())) {
        record.field().refuse(Text::tr("this reaches past the world's edge"));
    }
    return box;
}

void readForm(const Field& field, Frame frame, const Frame& within, const MaterialTable& materials,
              FieldWarnings& warnings, FormList& forms) {
    Record record(field);
    if (const std::optional<Field> other = record.optional("frame")) {
        Record own(*other);
        frame = readFrame(own, within);
    }
    const std::size_t index = record.required("form").choice(allFormNames());
    const std::size_t firstOther = formNames.size() + beamFormNames.size();
    FormRecord form;
    if (index < formNames.size()) {
        form.spec = {static_cast<Form>(index), readFormBox(record, frame, materials)};
        readMeasures(record, materials, form.spec);
    } else if (index < firstOther) {
        form = readBeamForm(record, static_cast<BeamForm>(index - formNames.size()), frame, materials);
    } else if (index + 1 < firstOther + otherFormNames.size()) {
        form = {static_cast<Purpose>(1 + index - firstOther),
                {.box = readFormBox(record, frame, materials)},
                isSetIn(record, "leaves")};
    } else {
        forms.found.push_back(readFormBox(record, frame, materials));
        return;
    }
    if (const std::optional<Field> growth = form.isOpening() ? record.required("growth") : record.optional("growth")) {
        form.spec.growth = readWay(*growth, form.isOpening());
    }
    form.spec.turn = {Int3(0), countOr(record, "turn", 0, 0, 3),
                      isSetIn(record, "mirror") ? std::optional(0) : std::nullopt};
    form.unknownFields = record.unknownFields(warnings);
    forms.records.push_back(std::move(form));
}

void addMeasures(JsonLine& line, const FormSpec& spec, const MaterialTable& materials) {
    if (spec.direction != Int3(1)) {
        line.add("toward", Vec3(spec.direction));
    }
    if (hasHeading(spec.form)) {
        line.add("heading", nameOfWay(spec.heading));
    }
    if (isRoof(spec.form)) {
        line.raw("pitch", fmt::format("[{}]", fmt::join(roofPitches[spec.options.pitch], ", ")));
        line.add("eaves", spec.eaves).add("gables", materials[spec.gables].name);
    }
    if (spec.form == Form::Bridge && spec.options.arches > 0) {
        line.add("arches", spec.options.arches);
    }
    if (takesThickness(spec.form) && spec.options.thickness > 0) {
        line.add("thickness", spec.options.thickness);
    }
}

JsonLine lineOfForm(const FormRecord& form, const MaterialTable& materials) {
    const FormSpec& spec = form.spec;
    JsonLine line;
    if (form.purpose == Purpose::Beams) {
        addBeam(line.add("form", beamFormNames[static_cast<std::size_t>(form.beams.form)]),
                {form.points[0], form.points[1], form.beams.section});
        line.add("material", materials[spec.box.first.kind.material].name);
        line.add("spacing", form.beams.spacing).add("height", form.beams.height).add("storeys", form.beams.storeys);
    } else if (form.purpose == Purpose::Build) {
        addRun(line.add("form", formNames[static_cast<std::size_t>(spec.form)]), spec.box, materials);
        addMeasures(line, spec, materials);
    } else {
        addRun(line.add("form", otherFormNames[static_cast<std::size_t>(form.purpose) - 1]), spec.box, materials);
    }
    if (spec.growth != Face{1, 1}) {
        line.add("growth", nameOfWay(spec.growth));
    }
    if (spec.turn.quarterTurns != 0) {
        line.add("turn", spec.turn.quarterTurns);
    }
    for (const auto& [key, isSet] :
         {std::pair{"mirror", spec.turn.mirrorAxis.has_value()}, {"leaves", form.hasLeaves}}) {
        if (isSet) {
            line.raw(key, "true");
        }
    }
    return line;
}

} // namespace

FormList readForms(Record& record, const Frame& own, const Frame& within, const MaterialTable& materials,
                   FieldWarnings& warnings) {
    FormList forms;
    const auto forgiving = [&](const auto& read) {
        try {
            read();
        } catch (const ReadError& fault) {
            warnings.note(fault.place, Text::tr("{0}; the blocks of this form stay, as plain ones", fault.cause));
        }
    };
    forgiving([&] {
        record.forEachItem("forms", limits::forms, [&](const Field& item) {
            forgiving([&] { readForm(item, own, within, materials, warnings, forms); });
        });
    });
    return forms;
}

JsonBlock& addForms(JsonBlock& text, const FormList& forms, const Frame& own, const Frame& within,
                    const MaterialTable& materials) {
    std::vector<std::string> lines;
    const auto add = [&](JsonLine line, PartRef part, std::string_view unknownFields) {
        if (JsonLine frame; part->frame != own) {
            line.raw("frame", addFrame(frame, frameWithin(within, part->frame)).text());
        }
        lines.push_back(line.text(unknownFields));
    };
    for (const BlockRun& run : forms.found) {
        JsonLine line;
        addRun(line.add("form", otherFormNames.back()), run, materials);
        add(line, run.first.kind.part, {});
    }
    for (const FormRecord& form : forms.records) {
        add(lineOfForm(form, materials), form.part(), form.unknownFields);
    }
    return text.list("forms", lines, std::identity());
}

} // namespace corbel
