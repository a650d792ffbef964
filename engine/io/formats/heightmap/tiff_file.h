#pragma once

#include "engine/io/formats/importing/import_job.h"

#include <tiffio.h>

#include <cstring>

namespace corbel {

/// libtiff, reading from memory.
class TiffFile {
public:
    explicit TiffFile(std::string_view bytes) : bytes_(bytes) {
        const std::unique_ptr<TIFFOpenOptions, void (*)(TIFFOpenOptions*)> options(TIFFOpenOptionsAlloc(),
                                                                                   TIFFOpenOptionsFree);
        TIFFOpenOptionsSetMaxSingleMemAlloc(options.get(), limits::unpackedBytes);
        TIFFOpenOptionsSetErrorHandlerExtR(options.get(), note, &error_);
        TIFFOpenOptionsSetWarningHandlerExtR(options.get(), note, &warning_);
        const auto close = [](thandle_t) { return 0; };
        const auto size = [](thandle_t file) -> toff_t { return static_cast<TiffFile*>(file)->bytes_.size(); };
        tiff_.reset(
            TIFFClientOpenExt("TIFF", "rm", this, read, read, seek, close, size, nullptr, nullptr, options.get()));
        require(tiff_ != nullptr);
    }

    [[nodiscard]] TIFF* get() const { return tiff_.get(); }

    void require(bool holds) const {
        if (!holds) {
            throw ReadError(Text::tr("byte {0}", std::min<toff_t>(offset_, bytes_.size())),
                            Text::tr("the TIFF file is cut short or damaged: {0}", validText(error_)));
        }
    }

    template <class Value>
    [[nodiscard]] Value field(ttag_t tag) const {
        Value value{};
        TIFFGetFieldDefaulted(get(), tag, &value);
        return value;
    }

    /// The values of a tag that libtiff may not know, if they are of this type.
    template <class Value>
    [[nodiscard]] std::span<const Value> list(ttag_t tag, TIFFDataType type) const {
        const TIFFField* about = TIFFFindField(get(), tag, type);
        std::uint32_t count = 0;
        const Value* values = nullptr;
        if (about != nullptr && TIFFFieldPassCount(about) != 0 && TIFFFieldSetGetCountSize(about) == sizeof(count)) {
            TIFFGetField(get(), tag, &count, &values);
        } else if (about != nullptr && type == TIFF_ASCII && TIFFGetField(get(), tag, &values) != 0) {
            count = std::strlen(reinterpret_cast<const char*>(values));
        }
        return {values, values != nullptr ? count : 0};
    }

    [[nodiscard]] std::string_view text(ttag_t tag) const {
        const std::span<const char> letters = list<char>(tag, TIFF_ASCII);
        const std::string_view all(letters.data(), letters.size());
        return all.substr(0, all.find('\0'));
    }

private:
    static int note(TIFF* /*tiff*/, void* text, const char* /*module*/, const char* format, va_list arguments) {
        std::array<char, 200> message{};
        std::ignore = std::vsnprintf(message.data(), message.size(), format, arguments);
        *static_cast<std::string*>(text) = message.data();
        return 1;
    }

    static tmsize_t read(thandle_t handle, void* out, tmsize_t count) {
        TiffFile& file = *static_cast<TiffFile*>(handle);
        const std::size_t copied =
            file.bytes_.copy(static_cast<char*>(out), count, std::min<toff_t>(file.offset_, file.bytes_.size()));
        file.offset_ += copied;
        return static_cast<tmsize_t>(copied);
    }

    static toff_t seek(thandle_t handle, toff_t offset, int whence) {
        TiffFile& file = *static_cast<TiffFile*>(handle);
        const toff_t from = whence == SEEK_CUR ? file.offset_ : file.bytes_.size();
        return file.offset_ = offset + (whence == SEEK_SET ? 0 : from);
    }

    std::string_view bytes_;
    toff_t offset_ = 0;
    std::string error_;
    std::string warning_;
    std::unique_ptr<TIFF, void (*)(TIFF*)> tiff_{nullptr, TIFFClose};
};

} // namespace corbel
