package quint.engine.text;

import quint.engine.internal.program.Grammar;

/** A clause, the event that it is mainly about, and the range of events that it covers. */
record Passage(Clause clause, SeenEvent seen, int from, int to) {
  Passage extendedTo(int end) {
    return new Passage(clause, seen, from, end);
  }

  Sentence sentence(PlayerWords players, int first) {
    String text = clause.report(players);
    boolean named =
        clause.player() != null ? clause.player() != players.you() : players.startsWithAName(text);
    return new Sentence(
        named ? text : Grammar.capitalized(text),
        first + from,
        first + to,
        seen.turn(),
        seen.active());
  }
}
