package quint.puzzles.internal;

import java.util.List;
import java.util.OptionalInt;
import java.util.function.Function;
import quint.effects.BadInput;
import quint.effects.Pack;
import quint.effects.Problem;
import quint.effects.internal.words.English;
import quint.effects.internal.yaml.Fields;
import quint.effects.internal.yaml.Node;
import quint.effects.internal.yaml.Problems;
import quint.effects.internal.yaml.SourcePosition;
import quint.engine.Transcript;
import quint.engine.internal.program.Revision;
import quint.saves.internal.GameFile;
import quint.saves.internal.position.Notation;
import quint.saves.internal.position.PositionText;

/** A position's {@code puzzle:} section, in which every key is optional. */
record PuzzleSection(OptionalInt turns, PuzzleInfo info) {
  private static final int MAX_TURNS = 20;
  private static final List<String> KEYS =
      List.of("turns", "title", "note", "tier", "difficulty", "code");

  static PuzzleSection of(GameFile file) {
    Problems problems = new Problems();
    Node blank = new Node.Mapping(List.of(), new SourcePosition(file.path().toString(), 0, 0, ""));
    Fields fields = file.puzzle().orElse(blank).fields(problems, KEYS);
    Function<Node, String> text = node -> node.text().strip();
    PuzzleSection section =
        new PuzzleSection(
            fields.read(
                "turns", node -> OptionalInt.of(node.integer(1, MAX_TURNS)), OptionalInt.empty()),
            new PuzzleInfo(
                fields.read("title", text, String.valueOf(file.path().getFileName())),
                fields.read("note", text, ""),
                fields.read("tier", node -> node.integer(1, Tier.MAX_TIERS), 0),
                fields.read("difficulty", node -> node.integer(0, Integer.MAX_VALUE), 0),
                fields.read("code", text, "")));
    problems.throwIfAny();
    return section;
  }

  Puzzle solved(GameFile file) {
    Transcript position = file.transcript();
    String name = file.path().toString();
    if (position.table().result() != null) {
      throw new BadInput(Problem.in(name, "this game is over, so it sets no puzzle"));
    }
    Pack pack = file.pack();
    SolverResult result = solve(pack, position);
    if (result.solution().isEmpty() && position.events().isEmpty() && file.mayBeOlder()) {
      // It may have been set for the rules of Quint 1.0.
      pack = pack.underRevision(Revision.FIRST);
      position = PositionText.startUnder(pack.rules(), position);
      result = solve(pack, position);
    }
    if (result.solution().isEmpty()) {
      String within = English.count(result.ruledOut(), "turn");
      String advice =
          result.limits().contains(SolverResult.Limit.BUDGET)
              ? ", and a longer search is too big. Make the table simpler."
              : ". Change the table, or allow more with \"turns:\" under \"puzzle:\".";
      throw new BadInput(Problem.in(name, "player 1 can't force a win within " + within + advice));
    }
    int allowed = turns.orElse(result.turns().orElseThrow());

    return new Puzzle(pack, position, allowed, result.solution().get(), info);
  }

  private SolverResult solve(Pack pack, Transcript position) {
    return new Solver(pack, turns.orElse(Solver.USUAL_TURNS), Solver.USUAL_BUDGET)
        .solve(position, 1);
  }

  String yaml() {
    StringBuilder text = new StringBuilder("puzzle:\n");
    turns.ifPresent(count -> text.append("  turns: " + count + "\n"));
    text.append(line("title", info.title())).append(line("note", info.note()));
    if (info.tier() > 0) {
      text.append("  tier: " + info.tier() + "\n  difficulty: " + info.difficulty() + "\n");
    }
    return text + line("code", info.code());
  }

  private static String line(String key, String text) {
    return text.isEmpty() ? "" : "  " + key + ": " + Notation.yaml(text) + "\n";
  }
}
