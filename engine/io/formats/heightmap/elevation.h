#pragma once

#include "engine/io/formats/importing/import_job.h"

namespace corbel {

/// Heights as a file gives them, row by row from the north-west. A sample without data is not finite.
struct Elevation {
    /// Throws a ReadError if that is over the limit. It makes no room for the samples.
    Elevation(std::size_t columns, std::size_t rows);

    int width;
    int depth;
    std::vector<float> samples;
    /// The sample that stands for the top of the heights, if they are shades and not metres.
    std::optional<double> white;
    std::optional<glm::dvec2> spacing; ///< in metres, eastward and southward

    std::vector<std::string> warnings;

    /// Swaps rows with columns if asked to, and then reverses the order of the columns, of the rows, or of both.
    void rearrange(bool transposes, bool flipsColumns, bool flipsRows);
    /// Floats that stay between 0 and 1 are shades, unless the file says where on earth they lie.
    void takeSmallFloatsAsShades();
};

/// The metres that these degrees of longitude and latitude span at a latitude.
glm::dvec2 metresOfDegrees(const glm::dvec2& degrees, double latitude);

/// A level whose heightmap has no file yet. Saving the level writes one beside it.
Imported importElevation(Elevation elevation, const ImportJob& job);
/// A level that refers to the job's own file, which must be one that levels can read.
Imported importInPlace(Heightmap heightmap, const ImportJob& job);

} // namespace corbel
