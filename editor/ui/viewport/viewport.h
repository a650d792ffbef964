#pragma once

#include "editor/render/renderer.h"
#include "editor/ui/shell/editor.h"
#include "editor/ui/viewport/camera_controls.h"
#include "editor/ui/viewport/measure_bar.h"
#include "editor/ui/viewport/view_labels.h"

#include <QLabel>
#include <QOpenGLWidget>

namespace corbel {

/// White plain text on a dark plate, which lets the mouse through. It starts hidden.
QLabel* makeOverlayLabel(QWidget* view);

/// Shows the scene, and passes the mouse and keys on to the camera and the tools. It draws only when something changed.
class Viewport : public QOpenGLWidget {
    Q_OBJECT

public:
    explicit Viewport(Editor& editor, QWidget* parent = nullptr);
    ~Viewport() override;

    /// The one with perspective.
    Camera& camera() { return panes_.perspective; }
    /// The view that the pointer was last in.
    [[nodiscard]] Pane activePane() const;
    [[nodiscard]] double aspect() const { return activePane().aspect(); }
    [[nodiscard]] PaneLayout paneLayout() const { return panes_.layout; }
    /// Drafting views open on the selection, or else on what the camera looks at.
    void setPaneLayout(PaneLayout layout);
    [[nodiscard]] const Frame& draftingGrid() const { return panes_.grid; }
    /// Turns the drafting views to a frame's axes. They stay upright.
    void lineUpWith(const Frame& frame);
    MeasureBar& measures() { return *measures_; }
    /// False while terrain is still being meshed, and while the picture is coarse because the camera has just moved.
    [[nodiscard]] bool isSettled() const { return !poller_.isActive() && !inMotion_.isActive(); }

    [[nodiscard]] const Scene& scene() const { return scene_; }
    [[nodiscard]] double framesPerSecond() const { return 1 / secondsAFrame_; }

    void frameLevel();
    [[nodiscard]] bool isWireframe() const { return wireframe_; }
    void setWireframe(bool on);
    /// None picks the preset that suits the graphics driver.
    void setQuality(std::optional<Quality> quality);

Q_SIGNALS:
    /// The point of the world under the pointer.
    void pointed(const std::optional<corbel::Vec3>& point);

protected:
    void initializeGL() override;
    void paintGL() override;
    bool event(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;

private:
    [[nodiscard]] Pointer pointerAt(const QPointF& position, Qt::KeyboardModifiers modifiers) const;
    Vec3 pointUnder(const QPointF& position);
    /// In Play mode there is only the player's.
    [[nodiscard]] std::vector<Pane> panes() const;
    void enterPaneAt(const QPointF& position);
    void drawPane(const Pane& pane, const Preview& preview);
    void showOpenedLevel();
    void remember();
    [[nodiscard]] bool typesMeasure(const QKeyEvent& event);
    void typeMeasure(const QString& typed);
    /// For a tool that takes typed lengths. None if the key is not for that.
    std::optional<Keystroke> keystrokeOf(const QKeyEvent& event);
    void trackPointer();
    void trackKey(const QKeyEvent& event);
    void cameraMoved();
    /// The player's in Play mode.
    [[nodiscard]] Camera eyes() const;
    void showPlace(const Box& place);
    /// The context must be current.
    bool refreshScene();
    void poll();
    void dropRenderer();
    void showHint(const QString& text);

    Editor& editor_;
    Panes panes_;
    std::size_t activePane_ = 0;
    CameraControls controls_{panes_.perspective};
    int shownDocument_ = 0;
    ViewLabels labels_{*this};
    MeasureBar* measures_;
    Scene scene_;
    std::unique_ptr<Renderer> renderer_;
    std::optional<Quality> chosenQuality_;
    bool wireframe_ = false;
    bool framed_ = false; ///< the camera is where framing left it, so it follows the view's size

    std::optional<QPointF> cursor_;
    Qt::KeyboardModifiers modifiers_;
    int wheelRemainder_ = 0;
    double secondsAFrame_ = 0.05;
    QLabel* hint_;
    QString notice_; ///< takes the hint's place while its timer runs
    QTimer noticeShown_;

    QTimer poller_;   ///< runs while flying or streaming
    QTimer inMotion_; ///< runs for a moment after the camera moved
    QElapsedTimer sincePoll_;
    QElapsedTimer sincePaint_;
};

} // namespace corbel
