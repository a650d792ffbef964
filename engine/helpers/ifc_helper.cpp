// corbel-ifc: reads the products of an IFC file with IFC++. Their openings are left for Corbel to take out.
#include "engine/core/limits.h"
#include "engine/helpers/ifc_message.h"
#include "engine/helpers/serve.h"

#include <ifcpp/IFC4/include/IfcBuildingStorey.h>
#include <ifcpp/IFC4/include/IfcMaterial.h>
#include <ifcpp/IFC4/include/IfcMaterialConstituent.h>
#include <ifcpp/IFC4/include/IfcMaterialConstituentSet.h>
#include <ifcpp/IFC4/include/IfcMaterialLayer.h>
#include <ifcpp/IFC4/include/IfcMaterialLayerSet.h>
#include <ifcpp/IFC4/include/IfcMaterialLayerSetUsage.h>
#include <ifcpp/IFC4/include/IfcMaterialList.h>
#include <ifcpp/IFC4/include/IfcMaterialProfile.h>
#include <ifcpp/IFC4/include/IfcMaterialProfileSet.h>
#include <ifcpp/IFC4/include/IfcMaterialProfileSetUsage.h>
#include <ifcpp/IFC4/include/IfcNonNegativeLengthMeasure.h>
#include <ifcpp/IFC4/include/IfcOpeningElement.h>
#include <ifcpp/IFC4/include/IfcRelAssociatesMaterial.h>
#include <ifcpp/IFC4/include/IfcRelDefinesByType.h>
#include <ifcpp/IFC4/include/IfcRelFillsElement.h>
#include <ifcpp/IFC4/include/IfcSpatialElement.h>
#include <ifcpp/IFC4/include/IfcTypeObject.h>
#include <ifcpp/geometry/Carve/GeometryConverter.h>
#include <ifcpp/reader/ReaderSTEP.h>
#include <rapidjson/stringbuffer.h>

#include <csignal>
#include <ranges>
#include <sys/prctl.h>
#include <sys/wait.h>

namespace corbel::helper {
namespace {

using Solids = std::vector<std::vector<Point3>>;

/// IFC++ decodes the format's escapes, and leaves each byte past ASCII as a negative letter.
std::string textOf(const std::shared_ptr<IfcLabel>& label) {
    rapidjson::StringBuffer text;
    for (const wchar_t letter : label ? label->m_value.substr(0, 500) : std::wstring()) {
        if (letter < 0 || letter > 0x10ffff) {
            text.Put(static_cast<char>(letter));
        } else {
            rapidjson::UTF8<>::Encode(text, static_cast<unsigned>(letter));
        }
    }
    return text.GetString();
}

template <class Relation>
std::shared_ptr<Relation> firstOf(const std::vector<std::weak_ptr<Relation>>& relations) {
    return relations.empty() ? nullptr : relations[0].lock();
}

struct Materials {
    std::string name;
    std::vector<std::pair<std::string, double>> each;

    void add(const std::shared_ptr<IfcMaterial>& material, double thickness = 0) {
        each.emplace_back(material ? textOf(material->m_Name) : "", thickness);
    }

    template <class Part>
    void addAll(const std::vector<std::shared_ptr<Part>>& parts) {
        std::ranges::for_each(parts, [&](const auto& part) { add(part ? part->m_Material : nullptr); });
    }

    void read(std::shared_ptr<IfcMaterialSelect> given, double metres) {
        if (const auto usage = dynamic_pointer_cast<IfcMaterialLayerSetUsage>(given)) {
            given = usage->m_ForLayerSet;
        }
        if (const auto usage = dynamic_pointer_cast<IfcMaterialProfileSetUsage>(given)) {
            given = usage->m_ForProfileSet;
        }
        if (const auto layers = dynamic_pointer_cast<IfcMaterialLayerSet>(given)) {
            name = textOf(layers->m_LayerSetName);
            for (const auto& layer : layers->m_MaterialLayers) {
                if (layer && layer->m_LayerThickness) {
                    add(layer->m_Material, layer->m_LayerThickness->m_value * metres);
                }
            }
        } else if (const auto profiles = dynamic_pointer_cast<IfcMaterialProfileSet>(given)) {
            addAll(profiles->m_MaterialProfiles);
        } else if (const auto constituents = dynamic_pointer_cast<IfcMaterialConstituentSet>(given)) {
            addAll(constituents->m_MaterialConstituents);
        } else if (const auto list = dynamic_pointer_cast<IfcMaterialList>(given)) {
            std::ranges::for_each(list->m_Materials, [&](const auto& material) { add(material); });
        } else if (const auto material = dynamic_pointer_cast<IfcMaterial>(given)) {
            add(material);
        }
    }

    void readOf(const IfcObjectDefinition& object, double metres) {
        for (const auto& association : object.m_HasAssociations_inverse) {
            if (const auto own = dynamic_pointer_cast<IfcRelAssociatesMaterial>(association.lock());
                own && each.empty()) {
                read(own->m_RelatingMaterial, metres);
            }
        }
    }
};

class ProductWriter {
public:
    ProductWriter(const std::shared_ptr<UnitConverter>& units, std::string_view wanted)
        : converter_(settings(), units), metres_(units->getLengthInMeterFactor()), wanted_(wanted) {}

    /// Returns how many triangles it has. One that `crashes` is written without another try at its shape.
    std::size_t write(const IfcProduct& product, bool crashes, Writer& reply) {
        const auto* element = dynamic_cast<const IfcElement*>(&product);
        Product head = headOf(product, element);
        std::array<Solids, 2> solids;
        if (crashes) {
            head.shape = Product::Shape::Failed;
        } else {
            const carve::geom::vector<3> origin = placementOf(product) * carve::geom::VECTOR(0, 0, 0);
            head.origin = {origin.x, origin.y, origin.z};
            if (wanted_.find(std::string(" ") + product.className() + " ") != std::string::npos) {
                head.shape = addBody(product, solids[0]);
                addOpenings(element, solids[1]);
            }
        }
        const auto typed = firstOf(product.m_IsTypedBy_inverse);
        const std::shared_ptr<IfcTypeObject> type = typed ? typed->m_RelatingType : nullptr;
        Materials materials;
        materials.readOf(product, metres_);
        if (type) {
            materials.readOf(*type, metres_);
        }
        reply.put(head).putList(std::string_view(product.className())).putList(textOf(product.m_Name));
        reply.putList(textOf(type ? type->m_Name : product.m_ObjectType)).putList(materials.name);
        reply.put(materials.each.size());
        for (const auto& [name, thickness] : materials.each) {
            reply.putList(name).put(thickness);
        }
        reply.put(solids[0].size()).put(solids[1].size());
        std::size_t corners = 0;
        for (const std::vector<Point3>& solid : solids | std::views::join) {
            reply.putList(solid);
            corners += solid.size();
        }
        return corners / 3;
    }

private:
    static std::shared_ptr<GeometrySettings> settings() {
        auto plain = std::make_shared<GeometrySettings>();
        plain->setHandleStyledItems(false);
        plain->setHandleLayerAssignments(false);
        plain->setNumVerticesPerCircleGivenRadius([](double radius) { return radius > 1 ? 96 : 24; });
        return plain;
    }

    [[nodiscard]] Product headOf(const IfcProduct& product, const IfcElement* element) const {
        const auto idOf = [](const std::shared_ptr<BuildingEntity>& entity) {
            return entity ? entity->m_entity_id : 0;
        };
        Product head{.id = product.m_entity_id};
        if (const auto whole = firstOf(product.m_Decomposes_inverse)) {
            head.parent = idOf(whole->m_RelatingObject);
        } else if (const auto room = element != nullptr ? firstOf(element->m_ContainedInStructure_inverse) : nullptr) {
            head.parent = idOf(room->m_RelatingStructure);
        }
        if (const auto filling = element != nullptr ? firstOf(element->m_FillsVoids_inverse) : nullptr) {
            head.fills = idOf(filling->m_RelatingOpeningElement);
        }
        if (const auto* storey = dynamic_cast<const IfcBuildingStorey*>(&product); storey != nullptr) {
            head.elevation = storey->m_Elevation ? storey->m_Elevation->m_value * metres_ : 0;
        }
        return head;
    }

    carve::math::Matrix placementOf(const IfcProduct& product) {
        auto placed = std::make_shared<ProductShapeData>(product.m_entity_id);
        std::unordered_set<IfcObjectPlacement*> seen;
        if (product.m_ObjectPlacement) {
            converter_.getPlacementConverter()->convertIfcObjectPlacement(product.m_ObjectPlacement, placed, seen,
                                                                          false);
        }
        return placed->getTransform();
    }

    /// Each face becomes a fan, whose triangles may overlap. Corbel only counts how often a ray crosses them.
    static std::vector<Point3> fansOf(const carve::mesh::MeshSet<3>& solid, const carve::math::Matrix& placement) {
        std::vector<Point3> corners;
        for (const auto* mesh : solid.meshes) {
            for (const auto* face : mesh->faces) {
                for (const auto* edge = face->edge->next; edge->next != face->edge; edge = edge->next) {
                    for (const auto* vertex : {face->edge->vert, edge->vert, edge->next->vert}) {
                        const carve::geom::vector<3> at = placement * vertex->v;
                        corners.push_back({at.x, at.y, at.z});
                    }
                }
            }
        }
        return corners;
    }

    Product::Shape addBody(const IfcProduct& product, Solids& solids) {
        if (!product.m_Representation) {
            return Product::Shape::None;
        }
        const std::size_t before = solids.size();
        for (const auto& shape : product.m_Representation->m_Representations) {
            const std::string use = shape ? textOf(shape->m_RepresentationIdentifier) : "?";
            if (solids.size() > before ||
                !(use.empty() || use.starts_with("Body") || use == "Facetation" || use == "Reference")) {
                continue;
            }
            auto made = std::make_shared<RepresentationData>();
            converter_.convertIfcRepresentation(shape, made);
            const carve::math::Matrix placement = placementOf(product);
            for (const auto& item : made->m_vec_item_data) {
                for (const auto* list : {&item->m_meshsets, &item->m_meshsets_open}) {
                    for (const auto& solid : *list) {
                        solids.push_back(fansOf(*solid, placement));
                    }
                }
            }
        }
        const bool isWhole = !product.m_IsDecomposedBy_inverse.empty();
        return solids.size() > before ? Product::Shape::Made : isWhole ? Product::Shape::None : Product::Shape::Failed;
    }

    /// Those of the whole go through its parts too.
    void addOpenings(const IfcElement* element, Solids& solids) {
        const auto whole = element != nullptr ? firstOf(element->m_Decomposes_inverse) : nullptr;
        for (const IfcElement* holder :
             {element, whole ? dynamic_cast<const IfcElement*>(whole->m_RelatingObject.get()) : nullptr}) {
            for (std::size_t index = 0; holder != nullptr && index < holder->m_HasOpenings_inverse.size(); ++index) {
                if (const auto hole = holder->m_HasOpenings_inverse[index].lock();
                    hole && hole->m_RelatedOpeningElement) {
                    addBody(*hole->m_RelatedOpeningElement, solids);
                }
            }
        }
    }

    RepresentationConverter converter_;
    double metres_;
    std::string_view wanted_;
};

/// In memory that outlives the process that writes it.
struct Headway {
    std::size_t products;
    std::size_t triangles;
};

[[noreturn]] void writeRest(std::span<const std::shared_ptr<IfcProduct>> products, ProductWriter& writer, bool crashed,
                            Headway& done) {
    constexpr unsigned secondsForAShape = 5;
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    for (; done.products < products.size() && done.triangles <= limits::meshTriangles; ++done.products) {
        alarm(secondsForAShape);
        Writer reply;
        done.triangles += writer.write(*products[done.products], std::exchange(crashed, false), reply);
        alarm(0);
        send(reply.bytes);
    }
    finish(Verdict::Done);
}

void answer(Reader& request, Writer& /*reply*/) {
    constexpr int mostCrashes = 100;
    const std::string_view wanted = request.takeText();
    std::string file(request.takeText());
    limit(RLIMIT_NOFILE, 0);
    auto model = std::make_shared<BuildingModel>();
    ReaderSTEP().loadModelFromString(file, model);
    std::vector<std::shared_ptr<IfcProduct>> products;
    for (const auto& [id, entity] : model->getMapIfcEntities()) {
        if (auto product = dynamic_pointer_cast<IfcProduct>(entity)) {
            products.push_back(std::move(product));
        }
    }
    ProductWriter writer(model->getUnitConverter(), wanted);
    carve::setEpsilon(1.5e-5 * model->getUnitConverter()->getLengthInMeterFactor());
    // Shapes are made in a process of their own. If one throws, crashes or hangs, the next process goes on after it.
    auto& done = *static_cast<Headway*>(
        mmap(nullptr, sizeof(Headway), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0));
    for (int crashes = 0; done.products < products.size(); ++crashes) {
        if (done.triangles > limits::meshTriangles) {
            finish(Verdict::TooManyTriangles);
        }
        if (crashes > mostCrashes) {
            std::abort();
        }
        if (fork() == 0) {
            try {
                writeRest(products, writer, crashes > 0, done);
            } catch (...) {
                finish(Verdict::Refused);
            }
        }
        wait(nullptr);
    }
    // Taking the model apart would take as long as reading it did.
    finish(Verdict::Done);
}

} // namespace
} // namespace corbel::helper

int main() {
    corbel::helper::serve(corbel::helper::answer);
}
