#include "editor/ui/viewport/viewport.h"

#include "editor/scene/landscape/drafting.h"
#include "editor/tools/sweeping.h"
#include "editor/ui/shell/preferences.h"
#include "editor/ui/viewport/view_memory.h"

#include <QOpenGLContext>

namespace corbel {

QLabel* makeOverlayLabel(QWidget* view) {
    auto* label = new QLabel(view);
    label->setTextFormat(Qt::PlainText);
    label->setAttribute(Qt::WA_TransparentForMouseEvents);
    label->setStyleSheet("color: white; background: rgba(24, 16, 48, 200); border-radius: 6px; padding: 6px 12px;");
    label->hide();
    return label;
}

Viewport::Viewport(Editor& editor, QWidget* parent)
    : QOpenGLWidget(parent), editor_(editor), measures_(new MeasureBar(editor, this)), hint_(makeOverlayLabel(this)) {
    setFormat(requiredFormat());
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setMinimumSize(320, 240);
    setContextMenuPolicy(Qt::PreventContextMenu);

    hint_->setObjectName("hint");

    poller_.setInterval(10);
    inMotion_.setInterval(180);
    inMotion_.setSingleShot(true);
    sincePaint_.start();
    connect(&poller_, &QTimer::timeout, this, &Viewport::poll);
    connect(&inMotion_, &QTimer::timeout, this, qOverload<>(&QWidget::update));
    connect(&editor, &Editor::pictureChanged, this, qOverload<>(&QWidget::update));
    connect(&editor, &Editor::viewWanted, this, qOverload<>(&QWidget::setFocus));
    noticeShown_.setSingleShot(true);
    connect(&noticeShown_, &QTimer::timeout, this, qOverload<>(&QWidget::update));
    connect(&editor, &Editor::noticed, this, [this](const QString& text) {
        noticeShown_.start(2000 + 40 * static_cast<int>(text.size()));
        showHint(notice_ = text);
    });
    connect(&editor, &Editor::opened, this, &Viewport::showOpenedLevel);
    connect(&inMotion_, &QTimer::timeout, this, &Viewport::remember);
    editor.follow(Change::File, this, [this] { remember(); });
    connect(&editor, &Editor::placeWanted, this, &Viewport::showPlace);
    connect(&editor, &Editor::cameraWanted, this, [this](const Camera& camera) {
        panes_.perspective = {camera.eye, camera.yaw, camera.pitch};
        panes_.layout = panes_.showsPerspective() ? panes_.layout : PaneLayout::Perspective;
        editor_.announce(Change::View);
        cameraMoved();
    });
}

Viewport::~Viewport() {
    if (context() != nullptr) {
        context()->disconnect(this);
    }
    dropRenderer();
}

Camera Viewport::eyes() const {
    if (editor_.player() == nullptr) {
        return panes_.mainCamera();
    }
    Camera camera = Camera::of(*editor_.player());
    camera.fieldOfView =
        glm::radians(1.0 * std::clamp(preferences::fieldOfView(), preferences::narrowestView, preferences::widestView));
    return camera;
}

std::vector<Pane> Viewport::panes() const {
    return editor_.player() != nullptr ? std::vector<Pane>{{rect(), eyes()}} : panes_.within(size());
}

Pane Viewport::activePane() const {
    const std::vector<Pane> all = panes();
    return all[activePane_ < all.size() ? activePane_ : 0];
}

void Viewport::enterPaneAt(const QPointF& position) {
    const std::vector<Pane> all = panes();
    const auto found =
        std::ranges::find_if(all, [&](const Pane& pane) { return QRectF(pane.area).contains(position); });
    if (found != all.end() && !editor_.toolbox().isDragging() && controls_.drag() == CameraControls::Drag::None) {
        activePane_ = found - all.begin();
    }
}

void Viewport::setPaneLayout(PaneLayout layout) {
    if (panes_.layout == PaneLayout::Perspective) {
        const Ray sight{camera().eye, camera().forward()};
        const std::optional<RayHit> aim = editor_.toolbox().aim(sight);
        const double range = aim ? aim->distance : 30;
        const Adjuster& adjuster = editor_.toolbox().adjuster();
        const std::optional<Box> adjusted = adjuster.bounds();
        panes_.frame(adjusted ? adjusted->placed(adjuster.part()->pose).grown(3)
                              : Box::around(sight.at(range), Vec3(0.35 * range)));
    }
    panes_.layout = layout;
    cameraMoved();
}

void Viewport::lineUpWith(const Frame& frame) {
    panes_.grid = {frame.at, frame.yaw};
    cameraMoved();
}

void Viewport::showOpenedLevel() {
    scene_.forgetLight();
    shownDocument_ = editor_.session().documentNumber();
    const std::filesystem::path& path = editor_.session().document().path();
    const std::optional<Panes> remembered = path.empty() ? std::nullopt : rememberedView(path);
    panes_ = remembered.value_or(Panes());
    framed_ = false;
    if (!remembered) {
        frameLevel();
    }
    editor_.announce(Change::View);
}

void Viewport::remember() {
    const std::filesystem::path& path = editor_.session().document().path();
    if (!path.empty() && !framed_ && shownDocument_ == editor_.session().documentNumber()) {
        rememberView(path, panes_);
    }
}

void Viewport::frameLevel() {
    const WorldView world = editor_.session().world();
    const Box subject = subjectOf(editor_.level(), world.standing, world.pieces);
    camera() = overview(subject, world.terrain, aspect());
    panes_.frame(subject);
    framed_ = true;
    update();
}

void Viewport::showPlace(const Box& place) {
    camera().frame(place.grown(3), aspect());
    panes_.frame(place.grown(3));
    cameraMoved();
}

void Viewport::setWireframe(bool on) {
    wireframe_ = on;
    update();
}

void Viewport::setQuality(std::optional<Quality> quality) {
    chosenQuality_ = quality;
    dropRenderer();
    update();
}

void Viewport::dropRenderer() {
    if (renderer_) {
        makeCurrent();
        renderer_.reset();
        doneCurrent();
    }
}

void Viewport::initializeGL() {
    connect(context(), &QOpenGLContext::aboutToBeDestroyed, this, &Viewport::dropRenderer);
}

bool Viewport::refreshScene() {
    return scene_.refresh(editor_.session().world(), eyes(), editor_.view(), [this](const auto& mesh) {
        if (renderer_) {
            renderer_->upload(mesh);
        }
    });
}

void Viewport::paintGL() {
    if (!renderer_) {
        editor_.view().quality = chosenQuality_.value_or(suitableQuality());
        Result<std::unique_ptr<Renderer>> made = Renderer::create(editor_.view().quality);
        if (!made) {
            showHint(QString::fromStdString(made.error().text()));
            return;
        }
        renderer_ = std::move(*made);
    }
    refreshScene();
    if (scene_.isBusy() && !poller_.isActive()) {
        poller_.start();
    }
    const Preview preview = editor_.toolbox().preview();
    showHint(noticeShown_.isActive() ? notice_ : QString::fromStdString(preview.message));
    measures_->showMeasures(preview.measured);
    Q_EMIT pointed(preview.pointed);
    editor_.effects().watchFrom(eyes());
    for (const Pane& pane : panes()) {
        drawPane(pane, preview);
    }
    labels_.finish();
    editor_.awaitLoads();
    secondsAFrame_ += 0.1 * (static_cast<double>(sincePaint_.nsecsElapsed()) * 1e-9 - secondsAFrame_);
    sincePaint_.start();
}

void Viewport::drawPane(const Pane& pane, const Preview& preview) {
    const Tremor& tremor = editor_.effects().tremor();
    const bool shakes = !pane.elevation && editor_.isLively() && preferences::shakesCamera();
    ViewOptions options = editor_.view();
    options.isHurried =
        renderer_->quality() == Quality::Low && (inMotion_.isActive() || editor_.isLively() || options.mode);
    Picture picture =
        scene_.picture(editor_.session(), shakes ? tremor.shaken(pane.camera) : pane.camera, options, preview);
    if (pane.elevation) {
        makeDrafting(picture);
    } else if (editor_.isLively() && editor_.view().showsAftermath) {
        tremor.addTrickles(picture);
    }
    constexpr double hurriedPixels = 280'000;
    const double scale = devicePixelRatioF();
    Renderer::Target target{
        defaultFramebufferObject(), pane.area.size() * scale, scale,
        options.isHurried ? std::min(0.6, std::sqrt(hurriedPixels / (width() * height())) / scale) : 1, wireframe_};
    if (pane.area != rect()) {
        target.corner = QPoint(pane.area.left(), height() - pane.area.top() - pane.area.height()) * scale;
    }
    renderer_->draw(picture, target);
    labels_.add(pane, picture.labels);
    if (editor_.player() == nullptr && !editor_.isReplaying()) {
        labels_.decorate(pane);
    }
}

void Viewport::showHint(const QString& text) {
    hint_->setText(text);
    hint_->setWordWrap(false);
    hint_->setWordWrap(hint_->sizeHint().width() > width() - 24);
    hint_->resize(hint_->wordWrap() ? QSize(width() - 24, hint_->heightForWidth(width() - 24)) : hint_->sizeHint());
    hint_->move((width() - hint_->width()) / 2,
                editor_.player() != nullptr ? height() / 2 + 48 : height() - hint_->height() - 16);
    hint_->setVisible(!text.isEmpty());
}

void Viewport::poll() {
    constexpr double longestPoll = 0.25;
    if (controls_.isFlying()) {
        const double seconds = std::min(static_cast<double>(sincePoll_.restart()) / 1000, longestPoll);
        if (const Pane pane = activePane(); pane.elevation) {
            const Vec3 way = controls_.held().sum();
            panes_.pan(pane, QPointF(-way.x, way.y + way.z) * (seconds * pane.area.height()));
        } else {
            controls_.fly(seconds, modifiers_.testFlag(Qt::ShiftModifier));
        }
        cameraMoved();
    }
    makeCurrent();
    const bool changed = refreshScene();
    doneCurrent();
    const bool busy = scene_.isBusy();
    // Drawing every arrival would take the processor from the meshing.
    if (!busy || (changed && (editor_.toolbox().isDragging() || sincePaint_.elapsed() > 200))) {
        update();
    }
    if (!busy && !controls_.isFlying()) {
        poller_.stop();
    }
}

Pointer Viewport::pointerAt(const QPointF& position, Qt::KeyboardModifiers modifiers) const {
    const Pane pane = activePane();
    return {.ray = pane.rayThrough(position),
            .opposite = modifiers.testFlag(Qt::ShiftModifier),
            .whole = modifiers.testFlag(Qt::ControlModifier),
            .view = Mat3(pane.camera.right(), pane.camera.up(), pane.camera.forward()),
            .flatHeight = pane.camera.orthographicHeight,
            .frame = pane.camera.grid};
}

Vec3 Viewport::pointUnder(const QPointF& position) {
    const Ray ray = pointerAt(position, {}).ray;
    const std::optional<RayHit> aim = editor_.toolbox().aim(ray);
    return aim ? aim->point : ray.at(60);
}

void Viewport::trackPointer() {
    const bool aims = cursor_ && controls_.drag() == CameraControls::Drag::None;
    editor_.toolbox().move(aims ? std::optional(pointerAt(*cursor_, modifiers_)) : std::nullopt);
    update();
}

void Viewport::cameraMoved() {
    framed_ = false;
    inMotion_.start();
    trackPointer();
}

bool Viewport::typesMeasure(const QKeyEvent& event) {
    Toolbox& toolbox = editor_.toolbox();
    return toolbox.isDragging() && !editor_.isSimulating() && event.text().size() == 1 && event.text()[0].isDigit() &&
           !event.modifiers().testFlag(Qt::ControlModifier) &&
           infoOf(editor_.brush().tool).adjusts != Adjusted::Nothing && toolbox.preview().measured;
}

std::optional<Keystroke> Viewport::keystrokeOf(const QKeyEvent& event) {
    if (!editor_.toolbox().takesTyping() || event.modifiers().testFlag(Qt::ControlModifier)) {
        return std::nullopt;
    }
    const Vec3 right = activePane().camera.right();
    const Vec3 away = cross(upward, right);
    const std::map<int, Keystroke> keys{
        {Qt::Key_Right, {0, right}}, {Qt::Key_Left, {0, -right}}, {Qt::Key_Up, {0, away}},
        {Qt::Key_Down, {0, -away}},  {Qt::Key_Period, {'.'}},     {Qt::Key_Comma, {'.'}},
        {Qt::Key_Backspace, {'\b'}}, {Qt::Key_Return, {'\n'}},    {Qt::Key_Enter, {'\n'}}};
    if (event.key() >= Qt::Key_0 && event.key() <= Qt::Key_9) {
        return Keystroke{static_cast<char>('0' + event.key() - Qt::Key_0)};
    }
    return keys.contains(event.key()) ? std::optional(keys.at(event.key())) : std::nullopt;
}

/// The drag ends as it is, and the field then changes what it made.
void Viewport::typeMeasure(const QString& typed) {
    const Preview preview = editor_.toolbox().preview();
    int axis = activePane().elevation == Elevation::Side ? 2 : 0;
    if (preview.grips && preview.grips->active) {
        axis = preview.grips->active->axis;
    } else if (preview.handles) {
        axis = preview.handles->active.value_or(axis);
    }
    editor_.toolbox().release();
    editor_.announce();
    measures_->startTyping(!preview.extent, axis, typed);
}

bool Viewport::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride &&
        (typesMeasure(*static_cast<QKeyEvent*>(event)) || keystrokeOf(*static_cast<QKeyEvent*>(event)))) {
        // At other times the digits choose materials.
        event->accept();
        return true;
    }
    if (event->type() == QEvent::Leave && !editor_.toolbox().isDragging()) {
        cursor_.reset();
        trackPointer();
    } else if (event->type() == QEvent::FocusOut) {
        // The release of whatever is held will go elsewhere.
        controls_.letGo();
        modifiers_ = {};
        unsetCursor();
        editor_.change([] {});
    } else if (event->type() == QEvent::ShortcutOverride && HeldMoves::isMoveKey(*static_cast<QKeyEvent*>(event)) &&
               (controls_.drag() != CameraControls::Drag::None || controls_.isFlying())) {
        // On some layouts a movement key bears the letter of a shortcut. The shortcut has it while the camera rests.
        event->accept();
        return true;
    }
    return QOpenGLWidget::event(event);
}

void Viewport::resizeEvent(QResizeEvent* event) {
    QOpenGLWidget::resizeEvent(event);
    if (framed_ && !editor_.isSimulating()) {
        frameLevel();
    }
}

void Viewport::mousePressEvent(QMouseEvent* event) {
    using Drag = CameraControls::Drag;
    enterPaneAt(event->position());
    cursor_ = event->position();
    modifiers_ = event->modifiers();
    framed_ = false;
    const bool alt = modifiers_.testFlag(Qt::AltModifier);
    if (event->button() == Qt::RightButton || event->button() == Qt::MiddleButton) {
        // Some window managers keep Alt and a drag for themselves, so Ctrl serves too.
        const Drag turning = alt || modifiers_.testFlag(Qt::ControlModifier) ? Drag::Orbit : Drag::Look;
        controls_.begin(event->button() == Qt::MiddleButton ? Drag::Pan : turning, event->position(),
                        pointUnder(event->position()));
        setCursor(Qt::ClosedHandCursor);
        trackPointer();
    } else if (event->button() == Qt::LeftButton && controls_.drag() == Drag::None) {
        Pointer pointer = pointerAt(event->position(), modifiers_);
        pointer.isSecondClick = event->type() == QEvent::MouseButtonDblClick;
        noticeShown_.stop();
        if (alt) {
            editor_.toolbox().pick(pointer.ray);
        } else {
            editor_.toolbox().press(pointer);
        }
        editor_.announce();
    }
}

void Viewport::mouseMoveEvent(QMouseEvent* event) {
    const QPointF before = std::exchange(cursor_, event->position()).value_or(event->position());
    modifiers_ = event->modifiers();
    enterPaneAt(event->position());
    if (controls_.drag() == CameraControls::Drag::None) {
        trackPointer();
        return;
    }
    if (const Pane pane = activePane(); pane.elevation) {
        panes_.pan(pane, event->position() - before);
    } else {
        controls_.move(event->position(), pane.area.height());
    }
    cameraMoved();
}

void Viewport::mouseReleaseEvent(QMouseEvent* event) {
    cursor_ = event->position();
    if (event->button() != Qt::LeftButton) {
        controls_.end();
        unsetCursor();
    }
    trackPointer();
    if (event->button() == Qt::LeftButton) {
        editor_.toolbox().release();
        editor_.announce();
    }
}

void Viewport::wheelEvent(QWheelEvent* event) {
    if (editor_.toolbox().isDragging()) {
        editor_.toolbox().scroll(takeNotches(*event, wheelRemainder_));
        update();
        return;
    }
    enterPaneAt(event->position());
    const double notches =
        static_cast<double>(event->angleDelta().y() + event->angleDelta().x()) / int{QWheelEvent::DefaultDeltasPerStep};
    if (const Pane pane = activePane(); pane.elevation) {
        panes_.zoom(pane, event->position(), notches);
    } else {
        controls_.zoom(pointUnder(event->position()), notches);
    }
    cameraMoved();
}

void Viewport::trackKey(const QKeyEvent& event) {
    modifiers_ = event.modifiers();
    // A modifier's own event does not tell reliably whether it is now down.
    if (event.key() == Qt::Key_Shift || event.key() == Qt::Key_Control) {
        modifiers_.setFlag(event.key() == Qt::Key_Shift ? Qt::ShiftModifier : Qt::ControlModifier,
                           event.type() == QEvent::KeyPress);
        trackPointer();
    }
}

void Viewport::keyPressEvent(QKeyEvent* event) {
    if (const std::optional<Keystroke> key = keystrokeOf(*event)) {
        editor_.change([&] { editor_.toolbox().type(*key); });
        return;
    }
    trackKey(*event);
    if (!controls_.isFlying()) {
        sincePoll_.start();
    }
    controls_.trackKey(*event);
    if (event->key() == Qt::Key_Escape) {
        editor_.escape();
    } else if (typesMeasure(*event)) {
        typeMeasure(event->text());
    } else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        measures_->startTyping(false, 0);
    } else if (!HeldMoves::isMoveKey(*event)) {
        QOpenGLWidget::keyPressEvent(event);
    } else if (!poller_.isActive()) {
        poller_.start();
    }
}

void Viewport::keyReleaseEvent(QKeyEvent* event) {
    trackKey(*event);
    controls_.trackKey(*event);
}

} // namespace corbel
