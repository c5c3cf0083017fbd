#include "core/base/error.h"
#include "core/io/export/export_job.h"
#include "core/io/export/writers.h"

#include <QScopeGuard>

#include <webp/encode.h>
#include <webp/mux.h>

#include <limits>
#include <memory>

namespace metablobs {
namespace {

/// libwebp holds the compressed frames until the last, and joins those that are the same.
class WebpEncoder {
public:
    explicit WebpEncoder(const ExportPlan& plan) : m_path(plan.settings.path)
    {
        WebPAnimEncoderOptions options;
        if (!WebPAnimEncoderOptionsInit(&options) || !WebPConfigInit(&m_config))
            throw Error(m_path, "the installed libwebp is not the version that Metablobs was built for");
        options.anim_params.bgcolor = 0; // some readers would paint the default, white, behind clear pixels
        options.anim_params.loop_count = plan.playsOnce() ? 1 : 0; // 0 is for ever
        m_encoder.reset(WebPAnimEncoderNew(plan.size.width(), plan.size.height(), &options));
        if (!m_encoder)
            throw std::bad_alloc();
        m_config.lossless = plan.settings.lossy ? 0 : 1;
        if (plan.settings.lossy) {
            m_config.quality = static_cast<float>(plan.settings.quality);
            m_config.use_sharp_yuv = 1;
        }
    }

    void add(QImage argb, int startMilliseconds)
    {
        WebPPicture picture;
        check(WebPPictureInit(&picture));
        const auto release = qScopeGuard([&] { WebPPictureFree(&picture); });
        picture.use_argb = 1;
        picture.width = argb.width();
        picture.height = argb.height();
        picture.argb = reinterpret_cast<std::uint32_t*>(argb.bits());
        picture.argb_stride = argb.width();
        check(WebPAnimEncoderAdd(m_encoder.get(), &picture, startMilliseconds, &m_config));
    }

    void finish(int endMilliseconds, Output& output)
    {
        WebPData file{};
        const auto release = qScopeGuard([&] { WebPDataClear(&file); });
        check(WebPAnimEncoderAdd(m_encoder.get(), nullptr, endMilliseconds, nullptr));
        check(WebPAnimEncoderAssemble(m_encoder.get(), &file));
        output.write(QByteArrayView(file.bytes, static_cast<qsizetype>(file.size)));
    }

private:
    struct Deleter {
        void operator()(WebPAnimEncoder* encoder) const { WebPAnimEncoderDelete(encoder); }
    };

    void check(int succeeded) const
    {
        if (!succeeded)
            throw Error(m_path, std::string("the WebP could not be encoded: ")
                                    + WebPAnimEncoderGetError(m_encoder.get()));
    }

    std::string m_path;
    WebPConfig m_config{};
    std::unique_ptr<WebPAnimEncoder, Deleter> m_encoder;
};

void checkWebpLimits(const ExportJob& job)
{
    constexpr double longestFrameSeconds = 16'777.0; // 24 bits of milliseconds
    constexpr double shortestHonouredSeconds = 0.011;
    const ExportPlan& plan = job.plan();
    if (std::max(plan.size.width(), plan.size.height()) > WEBP_MAX_DIMENSION)
        throw Error(plan.settings.path,
                    "a WebP has at most " + std::to_string(WEBP_MAX_DIMENSION) + " pixels a side");
    if (plan.frameSeconds > longestFrameSeconds
        || job.startOf(plan.frameCount, 1000.0) > std::numeric_limits<int>::max())
        throw Error(plan.settings.path,
                    "the animation is too slow for a WebP's clock; keep more of its frames");
    if (plan.frameCount > 1 && plan.frameSeconds < shortestHonouredSeconds)
        job.notice("browsers slow a WebP down above 90 frames a second; keep fewer frames for the web");
}

} // namespace

void writeWebp(ExportJob& job)
{
    checkWebpLimits(job);
    const auto millisecondsAt = [&](int index) { return static_cast<int>(job.startOf(index, 1000.0)); };
    Output output(job.files(), job.plan().path);
    WebpEncoder encoder(job.plan());
    job.forEachShot(
        [&](const Shot& shot) { encoder.add(job.trueColorPicture(shot.pose), millisecondsAt(shot.index)); });
    encoder.finish(millisecondsAt(job.plan().frameCount), output);
    output.finish();
}

} // namespace metablobs
