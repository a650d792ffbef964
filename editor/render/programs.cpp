#include "editor/render/programs.h"

namespace corbel {

std::optional<QString> Programs::build(bool isHighQuality, bool hasLamps) {
    const QStringList blockVertex{"placing.glsl", "sway.glsl", "material.glsl", "block.vert"};
    struct Recipe {
        Shader* shader;
        QStringList vertex;
        QStringList fragment;
        QByteArray defines;
    };
    const QByteArray common = QString("#define HIGH_QUALITY %1\n#define LAMPS %2\n")
                                  .arg(isHighQuality ? 1 : 0)
                                  .arg(hasLamps ? 1 : 0)
                                  .toUtf8();
    for (const auto& [shader, vertex, fragment, defines] : std::initializer_list<Recipe>{
             {&shadow, {"placing.glsl", "shadow.vert"}, {"shadow.frag"}},
             {&sky, {"sky.vert"}, {"sky.frag"}},
             {&terrain[0].front(), {"terrain.vert"}, {"terrain.frag"}},
             {&terrain[0].back(), {"terrain.vert"}, {"terrain.frag"}, "#define PAINTED\n"},
             {&terrain[1].front(), {"terrain.vert"}, {"terrain.frag"}, "#define DISTANT\n"},
             {&terrain[1].back(), {"terrain.vert"}, {"terrain.frag"}, "#define DISTANT\n#define PAINTED\n"},
             {&block, blockVertex, {"pattern.glsl", "block_surface.glsl", "block.frag"}},
             {&glass, {"sway.glsl", "material.glsl", "glass.vert"}, {"pattern.glsl", "glass.frag"}},
             {&prop, {"prop.vert"}, {"prop.frag"}},
             {&plant, {"copies.glsl", "plant.vert"}, {"plant.frag"}},
             {&plantShadow, {"copies.glsl", "plant.vert"}, {"shadow.frag"}, "#define SHADOW\n"},
             {&water, {"water.vert"}, {"water.glsl", "water.frag"}},
             {&underwater, {"sky.vert"}, {"water.glsl", "underwater.frag"}},
             {&mark, blockVertex, {"block_surface.glsl", "mark.frag"}, "#define MARK\n"},
             {&puff, {"puff.vert"}, {"billow.glsl", "puff.frag"}},
             {&overlay, {"overlay.vert"}, {"overlay.frag"}},
             {&debris, {"copies.glsl", "debris.vert"}, {"debris.frag"}},
             {&debrisShadow, {"copies.glsl", "debris.vert"}, {"shadow.frag"}, "#define SHADOW\n"},
             {&line, {"line.vert"}, {"line.frag"}}}) {
        if (!shader->build(vertex, fragment, common + defines)) {
            return shader->log();
        }
    }
    return std::nullopt;
}

} // namespace corbel
