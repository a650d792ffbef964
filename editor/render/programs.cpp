#include "editor/render/programs.h"

namespace corbel {

std::optional<QString> Programs::build(bool isHighQuality, bool hasLamps) {
    const QStringList blockVertex{"placing.glsl", "material.glsl", "block.vert"};
    for (const auto& [shader, vertex, fragment] : std::initializer_list<std::tuple<Shader*, QStringList, QStringList>>{
             {&shadow, {"placing.glsl", "shadow.vert"}, {"shadow.frag"}},
             {&sky, {"sky.vert"}, {"sky.frag"}},
             {&terrain, {"terrain.vert"}, {"terrain.frag"}},
             {&distantTerrain, {"terrain.vert"}, {"terrain.frag"}},
             {&block, blockVertex, {"pattern.glsl", "block_surface.glsl", "block.frag"}},
             {&glass, {"material.glsl", "glass.vert"}, {"pattern.glsl", "glass.frag"}},
             {&prop, {"prop.vert"}, {"prop.frag"}},
             {&mark, blockVertex, {"block_surface.glsl", "mark.frag"}},
             {&particle, {"particle.vert"}, {"particle.frag"}},
             {&line, {"line.vert"}, {"line.frag"}}}) {
        QByteArray defines = QString("#define HIGH_QUALITY %1\n#define LAMPS %2\n")
                                 .arg(isHighQuality ? 1 : 0)
                                 .arg(hasLamps ? 1 : 0)
                                 .toUtf8();
        defines += shader == &distantTerrain ? "#define DISTANT\n" : "";
        if (!shader->build(vertex, fragment, defines)) {
            return shader->log();
        }
    }
    return std::nullopt;
}

} // namespace corbel
