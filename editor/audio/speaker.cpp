#include "editor/audio/speaker.h"

#include <QAudioSink>
#include <QMediaDevices>
#include <QPointer>
#include <QTimer>

namespace corbel {
namespace {

/// Keeps one device's buffer filled.
class Outlet {
public:
    void feed(Mixer& mixer) {
        constexpr int feedsBetweenChecks = 100;
        if (feeds_++ % feedsBetweenChecks == 0) {
            followDefaultDevice();
        }
        if (stream_ == nullptr || sink_->state() == QAudio::StoppedState) {
            mixer.silence();
            return;
        }
        mixed_.resize(sink_->bytesFree() / (2 * sizeof(qint16)) * 2);
        mixer.mix(mixed_);
        samples_.resize(mixed_.size());
        std::ranges::transform(mixed_, samples_.begin(),
                               [](float sample) { return static_cast<qint16>(sample * 32'767); });
        stream_->write(reinterpret_cast<const char*>(samples_.data()), std::ssize(std::as_bytes(std::span(samples_))));
    }

private:
    void followDefaultDevice() {
        constexpr int bufferMicroseconds = 60'000;
        const QAudioDevice device = QMediaDevices::defaultAudioOutput();
        if (device == device_ && stream_ != nullptr && sink_->state() != QAudio::StoppedState) {
            return;
        }
        stream_ = nullptr;
        sink_.reset();
        device_ = device;
        if (!device.isNull()) {
            QAudioFormat format;
            format.setSampleRate(sampleRate);
            format.setChannelCount(2);
            format.setSampleFormat(QAudioFormat::Int16);
            sink_ = std::make_unique<QAudioSink>(device, format);
            sink_->setBufferSize(format.bytesForDuration(bufferMicroseconds));
            stream_ = sink_->start();
        }
    }

    QAudioDevice device_;
    std::unique_ptr<QAudioSink> sink_;
    QPointer<QIODevice> stream_;
    std::vector<float> mixed_;
    std::vector<qint16> samples_;
    unsigned feeds_ = 0;
};

} // namespace

Speaker::Speaker(Mixer& mixer) : mixer_(mixer) {
    // Qt sets up its list of devices on the thread that first asks, and this one outlives the speaker's.
    QMediaDevices::defaultAudioOutput();
    start();
}

Speaker::~Speaker() {
    quit();
    wait();
}

void Speaker::run() {
    Outlet outlet;
    QTimer timer;
    connect(&timer, &QTimer::timeout, &timer, [&] { outlet.feed(mixer_); });
    timer.start(10);
    exec();
}

} // namespace corbel
