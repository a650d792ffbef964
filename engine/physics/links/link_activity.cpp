#include "engine/physics/links/link_activity.h"

#include <set>

namespace corbel {
namespace {

/// Breadth first, through the bodies that links share.
std::vector<ActiveLink> inOrderOfNearness(const std::vector<ActiveLink>& links) {
    std::multimap<std::uint32_t, std::size_t> byBody;
    for (std::size_t index = 0; index < links.size(); ++index) {
        for (const std::uint32_t body : links[index].bodies) {
            if (body != ActiveBody::immovable) {
                byBody.emplace(body, index);
            }
        }
    }
    std::vector<ActiveLink> ordered;
    std::vector<bool> isTaken(links.size());
    const auto take = [&](std::size_t index) {
        if (!isTaken[index]) {
            isTaken[index] = true;
            ordered.push_back(links[index]);
        }
    };
    for (std::size_t start = 0, head = 0; start < links.size(); ++start) {
        for (take(start); head < ordered.size(); ++head) {
            for (const std::uint32_t body : BySide<std::uint32_t>(ordered[head].bodies)) {
                while (const auto next = byBody.extract(body)) {
                    take(next.mapped());
                }
            }
        }
    }
    return ordered;
}

void clearPivot(const LinkConstraint& link, std::size_t side, ActiveBody& body) {
    const LinkConstraint::End& end = link.ends[side];
    const PieceId other = link.ends[1 - side].piece;
    const Quat& rotation = body.piece->pose.rotation;
    const Vec3 pivot = rotation * end.point;
    const Vec3 axis = link.type == LinkType::Hinge ? rotation * (end.turn * link.axis) : Vec3(0);
    const auto isNear = [&](const ContactPoint& point) {
        const Vec3 offset = Vec3(point.armA) - pivot;
        if (link.tie) {
            return all(lessThan(abs(conjugate(rotation * end.turn) * offset), link.tie->half + link.clearance));
        }
        return length(offset - axis * dot(offset, axis)) < link.clearance;
    };
    for (std::size_t index = body.contacts.size(); index-- > 0;) {
        Contact& contact = body.contacts[index];
        if (std::min(contact.other, standingBlocksId) == other) {
            contact.points.erase(std::ranges::remove_if(contact.points, isNear).begin(), contact.points.end());
        }
        body.edges[index].points = contact.points.size();
        if (contact.points.empty()) {
            body.contacts.erase(body.contacts.begin() + static_cast<std::ptrdiff_t>(index));
            body.edges.erase(body.edges.begin() + static_cast<std::ptrdiff_t>(index));
        }
    }
}

} // namespace

std::vector<std::pair<PieceId, PieceId>> rubbleLinkedToFalling(std::span<const LinkConstraint> links,
                                                               const PieceSet& pieces) {
    std::multimap<PieceId, PieceId> ties;
    std::vector<PieceId> open;
    const auto tie = [&](PieceId one, PieceId other) {
        if (std::max(one, other) < standingBlocksId && one != other && pieces[other].isRubble) {
            ties.emplace(one, other);
            if (!pieces[one].isRubble) {
                open.push_back(one);
            }
        }
    };
    for (const LinkConstraint& link : links) {
        for (std::size_t one = 0; one < link.sideCount(); ++one) {
            for (std::size_t other = 0; other < link.sideCount(); ++other) {
                tie(link.side(one).piece, link.side(other).piece);
            }
        }
    }
    std::vector<std::pair<PieceId, PieceId>> tied;
    std::set<PieceId> seen;
    for (std::size_t head = 0; head < open.size(); ++head) {
        for (auto [next, last] = ties.equal_range(open[head]); next != last; ++next) {
            if (seen.insert(next->second).second) {
                tied.emplace_back(next->second, next->first);
                open.push_back(next->second);
            }
        }
    }
    return tied;
}

std::vector<ActiveLink> activateLinks(std::span<const LinkConstraint> links, std::vector<ActiveBody>& bodies) {
    const auto bodyOf = [&](const LinkConstraint& link, std::size_t side) {
        const LinkConstraint::End& end = link.side(side);
        const auto found = std::ranges::lower_bound(bodies, end.piece, {}, &ActiveBody::id);
        if (found == bodies.end() || found->id != end.piece) {
            return ActiveBody::immovable;
        }
        found->isLinked = found->isLinked || !link.tie;
        if (const std::optional<TieConstraint>& tie = link.tie) {
            ++found->ties;
            found->tieMoment += 2 * tie->ductility.tension * tie->area * std::min(tie->levers.y, tie->levers.z);
        }
        return static_cast<std::uint32_t>(found - bodies.begin());
    };
    std::vector<ActiveLink> active;
    for (std::uint32_t index = 0; index < links.size(); ++index) {
        ActiveLink link{&links[index], {}, {index}};
        for (std::size_t side = 0; side < links[index].sideCount(); ++side) {
            link.bodies.push_back(bodyOf(links[index], side));
        }
        if (std::ranges::any_of(link.bodies, [](std::uint32_t body) { return body != ActiveBody::immovable; })) {
            active.push_back(link);
        }
    }
    return inOrderOfNearness(active);
}

void clearPivots(std::span<const ActiveLink> links, std::vector<ActiveBody>& bodies) {
    for (const ActiveLink& link : links) {
        for (std::size_t side = 0; side < 2 && (link.constraint->tie || link.constraint->type != LinkType::Rope);
             ++side) {
            if (link.bodies[side] != ActiveBody::immovable) {
                clearPivot(*link.constraint, side, bodies[link.bodies[side]]);
            }
        }
    }
}

} // namespace corbel
