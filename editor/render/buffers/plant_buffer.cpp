#include "editor/render/buffers/plant_buffer.h"

namespace corbel {

void PlantBuffer::draw(const PlantLists& plants, Detail detail, const View& view, Shader& shader) {
    std::vector<PlantDraw> seen;
    for (auto list = static_cast<std::size_t>(detail == Detail::Full ? PlantModel::Tuft : PlantModel::Stone);
         list < plantModelCount; ++list) {
        const std::size_t model =
            detail == Detail::Coarse ? static_cast<std::size_t>(coarsestOf(static_cast<PlantModel>(list))) : list;
        seen.clear();
        std::ranges::copy_if(plants[list], std::back_inserter(seen),
                             [&](const PlantDraw& plant) { return view.sees(plant.bounds().moved(view.eye())); });
        const double pliancy = list >= static_cast<std::size_t>(PlantModel::OakFine) ? 0.45 : 1.4;
        shader.set("uPliancy", list == static_cast<std::size_t>(PlantModel::Stone) ? 0 : pliancy);
        models_.draw(model, seen, shader);
    }
}

} // namespace corbel
