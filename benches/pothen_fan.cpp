// A peer for the benchmark: what a strong contestant would write. It has adjacency lists, starts
// with "fewest cells first", and then searches in rounds as Pothen and Fan do.
//
//     pothen_fan FILE holes|walls bishop|rook
//
// FILE is N, then N rows of 1 and 0 with no spaces. Prints the answer.
//
// A. Pothen and C.-J. Fan, "Computing the block triangular form of a sparse matrix", ACM
// Transactions on Mathematical Software 16(4), 1990.

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <numeric>
#include <string>
#include <vector>

constexpr int NONE = -1;

struct Edge {
    int left;
    int right;
};

// Gives numbers to the lines of one half, as its open cells come in reading order.
struct Numbering {
    bool has_walls;
    // For each track, its latest line and the position of that line's latest cell.
    std::vector<int> lines;
    std::vector<int> positions;
    // The number of open cells on each line.
    std::vector<int> cells;

    Numbering(int side, bool has_walls) : has_walls(has_walls), lines(2 * side, NONE), positions(2 * side) {}

    int line_at(int track, int position) {
        if (lines[track] == NONE || (has_walls && positions[track] != position - 1)) {
            lines[track] = cells.size();
            cells.push_back(0);
        }
        positions[track] = position;
        cells[lines[track]]++;
        return lines[track];
    }
};

struct Graph {
    // The neighbours of a left line are at `starts[left]` and up to `starts[left + 1]`.
    std::vector<int> starts;
    std::vector<int> neighbours;
    std::vector<int> left_cells;
    std::vector<int> right_cells;
};

[[noreturn]] void fail(const char* message) {
    std::fprintf(stderr, "%s\n", message);
    std::exit(2);
}

Graph read_graph(FILE* file, bool has_walls, bool is_rook) {
    int side;
    if (std::fscanf(file, "%d ", &side) != 1) fail("the size is missing");
    Numbering lefts(side, has_walls);
    Numbering rights(side, has_walls);
    std::vector<Edge> edges;
    // Memory that is never written costs nothing, and this saves all copying.
    edges.reserve(size_t(side) * side);
    std::vector<char> text(side + 1);
    for (int row = 0; row < side; row++) {
        if (int(std::fread(text.data(), 1, side + 1, file)) < side) fail("a row is missing");
        for (int column = 0; column < side; column++) {
            if (text[column] != '1') {
                auto next = static_cast<char*>(std::memchr(&text[column], '1', side - column));
                if (!next) break;
                column = next - text.data();
            }
            int left = is_rook ? lefts.line_at(row, column) : lefts.line_at(row + column, row);
            int right = rights.line_at(is_rook ? column : side + column - row, row);
            edges.push_back({left, right});
        }
    }

    Graph graph{{0}, std::vector<int>(edges.size()), std::move(lefts.cells), std::move(rights.cells)};
    for (int cells : graph.left_cells) graph.starts.push_back(graph.starts.back() + cells);
    std::vector<int> ends = graph.starts;
    for (Edge edge : edges) graph.neighbours[ends[edge.left]++] = edge.right;
    return graph;
}

struct Matcher {
    const Graph& graph;
    // For each right line, its mate and the last round that has visited it.
    std::vector<int> mates;
    std::vector<int> visited;
    // For each left line, how far we have looked for a free neighbour. A taken line stays taken.
    std::vector<int> looked;
    std::vector<int> free_lefts;

    struct Step {
        int left;
        int right;
        // The next neighbour to try, and the one at which to stop.
        int next;
        int end;
    };
    std::vector<Step> path;

    explicit Matcher(const Graph& graph)
        : graph(graph), mates(graph.right_cells.size(), NONE), visited(mates.size()), looked(graph.starts) {}

    void fewest_cells_first() {
        std::vector<int> order(graph.left_cells.size());
        std::iota(order.begin(), order.end(), 0);
        auto has_fewer = [&](int one, int other) { return graph.left_cells[one] < graph.left_cells[other]; };
        std::stable_sort(order.begin(), order.end(), has_fewer);
        for (int left : order) {
            int best = NONE;
            for (int index = graph.starts[left]; index < graph.starts[left + 1]; index++) {
                int right = graph.neighbours[index];
                if (mates[right] != NONE) continue;
                if (best == NONE || graph.right_cells[right] < graph.right_cells[best]) best = right;
            }
            if (best == NONE) {
                free_lefts.push_back(left);
            } else {
                mates[best] = left;
            }
        }
    }

    int free_neighbour(int left) {
        while (looked[left] < graph.starts[left + 1]) {
            int right = graph.neighbours[looked[left]++];
            if (mates[right] == NONE) return right;
        }
        return NONE;
    }

    // Every other round goes through the neighbours backwards, which saves many rounds.
    bool augment(int root, int round) {
        int direction = round % 2 == 1 ? 1 : -1;
        path.clear();
        for (int left = root;; left = mates[path.back().right]) {
            int first = graph.starts[left];
            int last = graph.starts[left + 1] - 1;
            if (direction < 0) std::swap(first, last);
            path.push_back({left, free_neighbour(left), first, last + direction});
            if (path.back().right != NONE) break;
            while (!step_on(path.back(), direction, round)) {
                path.pop_back();
                if (path.empty()) return false;
            }
        }
        visited[path.back().right] = round;
        for (const Step& step : path) mates[step.right] = step.left;
        return true;
    }

    // Goes on to a neighbour that this round has not visited, if there is one.
    bool step_on(Step& step, int direction, int round) {
        for (; step.next != step.end; step.next += direction) {
            step.right = graph.neighbours[step.next];
            if (visited[step.right] != round) {
                visited[step.right] = round;
                return true;
            }
        }
        return false;
    }

    size_t most_pieces() {
        fewest_cells_first();
        for (int round = 1;; round++) {
            std::vector<int> still_free;
            for (int left : free_lefts) {
                if (!augment(left, round)) still_free.push_back(left);
            }
            if (still_free.size() == free_lefts.size()) return graph.left_cells.size() - free_lefts.size();
            free_lefts = std::move(still_free);
        }
    }
};

int main(int count, char** arguments) {
    FILE* file = count == 4 ? std::fopen(arguments[1], "rb") : nullptr;
    if (!file) fail("usage: pothen_fan FILE holes|walls bishop|rook");
    Graph graph = read_graph(file, std::string(arguments[2]) == "walls", std::string(arguments[3]) == "rook");
    std::printf("%zu\n", Matcher(graph).most_pieces());
}
