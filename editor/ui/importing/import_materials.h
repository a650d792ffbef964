#pragma once

#include "editor/ui/importing/import_preview.h"

#include <QTreeWidget>

namespace corbel {

/// The materials of an import, the commonest first, with a choice of what each is like.
class ImportMaterials : public QTreeWidget {
    Q_OBJECT

public:
    ImportMaterials();

    void showOutcome(const ImportPreview& preview);
    /// What the user has chosen.
    [[nodiscard]] MaterialMap map() const;

Q_SIGNALS:
    void changed();

private:
    /// `material` is null for what makes no block.
    void addRow(const std::string& name, std::int64_t count, const Material* material);

    std::map<std::string, std::optional<MaterialId>> chosen_;
};

} // namespace corbel
