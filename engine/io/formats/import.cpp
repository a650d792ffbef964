#include "engine/io/formats/import.h"

#include "engine/io/base/files.h"
#include "engine/io/formats/format_table.h"

namespace corbel {

Result<Imported> importBytes(const ImportJob& job) {
    const std::vector<FileFormat> formats = readableFormats();
    const auto known = std::ranges::find_if(formats, [&](const FileFormat& format) {
        return std::ranges::any_of(format.signatures,
                                   [&](std::string_view signature) { return job.bytes.starts_with(signature); });
    });
    std::optional<FileFormat> format = formatNamedBy(job.path, formats);
    if (job.options.raw) {
        format = formatNamedBy("a.raw", formats);
    } else if (known != formats.end() && !(format && format->mayBePacked)) {
        format = *known;
    }
    if (!format) {
        return failure(job.path, Text::tr("this kind of file cannot be imported; these can: {0}",
                                          extensionsOf(formats, "", ", ")));
    }
    return catchReadError(job.path, [&] {
        Imported imported = format->read(job);
        std::ranges::move(job.options.map.warningsFor(imported.names), std::back_inserter(imported.warnings));
        return imported;
    });
}

Result<Imported> importFile(const std::filesystem::path& path, const ImportOptions& options, Progress* progress) {
    const std::optional<FileFormat> format = formatNamedBy(path, readableFormats());
    const bool checks = format && format->checkBeforeReading != nullptr && !options.raw;
    return (checks ? format->checkBeforeReading(path) : Result<void>())
        .and_then([&] { return readFile(path); })
        .and_then([&](const std::string& bytes) { return importBytes({bytes, path, options, progress}); });
}

} // namespace corbel
