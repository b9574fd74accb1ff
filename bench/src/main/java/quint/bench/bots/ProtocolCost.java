package quint.bench.bots;

import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import quint.ai.Entrant;
import quint.ai.Level;
import quint.bots.Roster;
import quint.effects.Packs;
import quint.engine.Match;
import quint.engine.PlayerId;
import quint.engine.Rules;
import quint.engine.Strategy;
import quint.engine.Transcript;

/**
 * Prints what a decision costs when a program makes it, for every bundled pack. The program always
 * gives the first answer, and the same games are played with a Java lambda in its place. So the
 * difference is all of the protocol: the events, the JSON, the pipes, and the program's parsing.
 */
public final class ProtocolCost {
  private static final int ROUNDS = 5;
  private static final int DECISIONS_A_ROUND = 10_000;

  private ProtocolCost() {}

  /** Takes the command of a bot that gives the first answer, and then any packs. */
  public static void main(String[] args) {
    List<String> packs = args.length > 1 ? List.of(args).subList(1, args.length) : Packs.bundled();
    System.out.println(
        "Milliseconds a decision: the median of " + ROUNDS + " rounds, and the best and worst");
    try (Roster roster = new Roster()) {
      Entrant program = roster.entrant(Roster.PROGRAM + args[0]);
      for (String name : packs) {
        Rules rules = new Packs().load(name).rules();
        round(rules, program);
        round(rules, program);
        double[] costs =
            IntStream.range(0, ROUNDS).mapToDouble(any -> round(rules, program)).sorted().toArray();
        System.out.printf(
            Locale.ROOT,
            "%-14s %.3f  (%.3f to %.3f)%n",
            name,
            costs[ROUNDS / 2],
            costs[0],
            costs[ROUNDS - 1]);
      }
    }
  }

  private static double round(Rules rules, Entrant program) {
    long extra = 0;
    long decisions = 0;
    for (int seed = 0; decisions < DECISIONS_A_ROUND; seed++) {
      long start = System.nanoTime();
      Transcript plain = play(rules, seed, view -> 0);
      long between = System.nanoTime();
      Transcript spoken = play(rules, seed, program.strategy(seed));
      extra += System.nanoTime() - between - (between - start);
      if (!spoken.events().equals(plain.events())) {
        throw new IllegalStateException("the program must always give the first answer");
      }
      decisions +=
          plain.decisions().stream().filter(each -> each.chooser() == PlayerId.PLAYER1).count();
    }
    return extra / 1e6 / (double) decisions;
  }

  private static Transcript play(Rules rules, int seed, Strategy first) {
    return Match.play(
        Transcript.newGame(rules, seed),
        rules.components().players().stream()
            .map(
                player ->
                    player == PlayerId.PLAYER1
                        ? first
                        : Level.RANDOM.strategy(seed + player.ordinal()))
            .toList());
  }
}
