#include "engine/api/c/boundary.h"

#include "engine/io/base/read_error.h"

namespace corbel {
namespace {

struct CallError {
    corbel_status status;
    std::string text;
};

/// It needs no destructor, which a DLL could not be sure to run.
thread_local std::array<char, 2048> lastErrorText{};

std::atomic<corbel_translator*> hostTranslator{nullptr};

int keepError(corbel_status status, const char* function, std::string_view text) {
    *fmt::format_to_n(lastErrorText.data(), lastErrorText.size() - 1, "{}{}{}", function, *function != '\0' ? ": " : "",
                      text)
         .out = '\0';
    return status;
}

} // namespace

void refuseCall(corbel_status status, std::string_view place, const std::string& cause) {
    throw CallError{status, Problem{"", std::string(place), cause}.text()};
}

// NOLINTNEXTLINE(bugprone-exception-escape): the format is fixed, and its output allocates nothing.
int noteError(const char* function) noexcept {
    try {
        throw;
    } catch (const CallError& error) {
        const bool isMistake = error.status == CORBEL_BAD_ARGUMENT || error.status == CORBEL_STALE_ID;
        return keepError(error.status, isMistake ? function : "", error.text);
    } catch (const std::exception& error) {
        return keepError(CORBEL_FAILED, function, error.what());
    } catch (...) {
        return keepError(CORBEL_FAILED, function, "an exception from a callback");
    }
}

double numberIn(double value, std::string_view name, double least, double most) {
    if (value >= least && value <= most) {
        return value;
    }
    refuseCall(CORBEL_BAD_ARGUMENT, name,
               Text::tr("expected {0}, but found {1}", Text::tr("a number from {0} to {1}", least, most), value));
}

Vec3 vectorIn(const corbel_vec3* vector, std::string_view name, const Box& range) {
    const auto [x, y, z] = required(vector, name);
    return {numberIn(x, name, range.min.x, range.max.x), numberIn(y, name, range.min.y, range.max.y),
            numberIn(z, name, range.min.z, range.max.z)};
}

Vec3 pointFrom(const corbel_vec3* point, std::string_view name) {
    return vectorIn(point, name, worldBounds.grown(2000));
}

Ray rayFrom(const corbel_ray* ray) {
    const Vec3 origin = pointFrom(&required(ray, "ray").origin, "origin");
    const Vec3 direction =
        directionOr(vectorIn(&ray->direction, "direction", Box::around(Vec3(0), Vec3(limits::maxFigure))), Vec3(0));
    if (direction == Vec3(0)) {
        refuseCall(CORBEL_BAD_ARGUMENT, "direction", Text::tr("a direction needs a length"));
    }
    return {origin, direction};
}

const char* buildingNameOf(const Block& block, const EmbeddedRun& run) {
    const Building* building = run.level().buildings.find(block.kind.building);
    return building != nullptr ? building->name.c_str() : nullptr;
}

PieceId pieceFrom(corbel_id id, const EmbeddedRun& run) {
    const std::optional<PieceId> known = run.pieceNamed(id);
    if (!known) {
        refuseCall(CORBEL_STALE_ID, "id", Text::tr("no piece has this id now"));
    }
    return *known;
}

std::string_view bytesFrom(const void* data, std::size_t size) {
    if (size > limits::fileBytes) {
        refuseCall(CORBEL_BAD_ARGUMENT, "size", Text::tr("the file is larger than the limit of 1 GiB"));
    }
    return {&required(static_cast<const char*>(data), "data"), size};
}

} // namespace corbel

const char* corbel_last_error() {
    return corbel::lastErrorText.data();
}

void corbel_set_translator(corbel_translator* translator) {
    corbel::hostTranslator = translator;
    corbel::Text::setTranslator([](const char* english) -> std::string {
        corbel_translator* const translate = corbel::hostTranslator;
        const char* const translated = translate != nullptr ? translate(english) : nullptr;
        return translated != nullptr ? translated : english;
    });
}
