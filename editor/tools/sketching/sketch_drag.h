#pragma once

#include "editor/tools/sweeping.h"
#include "engine/core/text.h"

namespace corbel {

/// A drag that builds, erases or cuts an opening. In Edit mode it leaves its sketch to be adjusted.
class SketchDrag : public SweepGesture {
public:
    /// `first` gives all but the measures.
    SketchDrag(Session& session, const Sketch& first, const Sweep& sweep, const Vec3& start)
        : SweepGesture(first.form.spec.form, sweep, start), session_(session), sketch_(first) {}

    [[nodiscard]] const Sketch* sketch() const final { return &sketch_; }

    void end() final {
        const Level level = session_.mode().levelNow();
        if (session_.mode().isAuthoring()) {
            const Result<BlockEdit> edit = sketch_.editOf(level, session_);
            session_.apply(edit ? sketch_.nameOf(*edit) : "", edit);
        } else if (sketch_.form.purpose == FormRecord::Purpose::Build) {
            session_.run()->place(sketch_.form.spec.box);
        } else {
            session_.run()->erase(sketch_.form.spec.box);
        }
    }

protected:
    [[nodiscard]] virtual FormSpec specOfSweep() const {
        return specOf(form(), sweep(), sketch_.form.spec.gables, sketch_.form.spec.options);
    }

    Preview propose() final {
        sketch_.form.spec = specOfSweep();
        Preview preview = sketch_.previewIn(session_.mode().levelNow(), session_);
        if (isRoof(form())) {
            preview.say(Text::tr("the wheel sets the eaves"));
        } else {
            preview.say(sweep().growth.axis == 1 ? Text::tr("the wheel sets the height")
                                                 : Text::tr("the wheel sets the depth"));
        }
        return preview;
    }

private:
    Session& session_;
    Sketch sketch_;
};

} // namespace corbel
