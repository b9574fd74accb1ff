package quint.bench.bots;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.IntFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import quint.ai.Entrant;
import quint.ai.Level;
import quint.bots.Roster;
import quint.bots.internal.Seats;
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
  private static final int DECISIONS_A_ROUND = 5_000;

  /** In milliseconds. */
  private record Time(double clock, double cpu) {
    static Time now() {
      ProcessHandle self = ProcessHandle.current();
      double cpu =
          Stream.concat(Stream.of(self), self.children())
              .mapToLong(process -> process.info().totalCpuDuration().orElseThrow().toMillis())
              .sum();
      return new Time(System.nanoTime() / 1e6, cpu);
    }
  }

  private ProtocolCost() {}

  /** Takes the command of a bot that gives the first answer, and then any packs. */
  public static void main(String[] args) {
    List<String> packs = args.length > 1 ? List.of(args).subList(1, args.length) : Packs.bundled();
    System.out.println(
        "Milliseconds a decision, as the median of "
            + ROUNDS
            + " rounds: by the clock, and of CPU in both processes");
    try (Roster roster = new Roster()) {
      Entrant program = roster.entrant(Seats.PROGRAM + args[0]);
      for (String name : packs) {
        Rules rules = new Packs().load(name).rules();
        IntStream.range(0, ROUNDS).forEach(warmUp -> round(rules, program));
        List<Time> costs = Stream.generate(() -> round(rules, program)).limit(ROUNDS).toList();
        System.out.printf(
            Locale.ROOT,
            "%-14s %.3f  %.3f%n",
            name,
            median(costs, Time::clock),
            median(costs, Time::cpu));
      }
    }
  }

  private static Time round(Rules rules, Entrant program) {
    List<Transcript> games = new ArrayList<>();
    long decisions = 0;
    while (decisions < DECISIONS_A_ROUND) {
      Transcript game = play(rules, games.size(), view -> 0);
      games.add(game);
      decisions +=
          game.decisions().stream().filter(each -> each.chooser() == PlayerId.PLAYER1).count();
    }
    Time plain = replay(games, seed -> view -> 0);
    Time spoken = replay(games, program::strategy);
    return new Time(
        (spoken.clock() - plain.clock()) / (double) decisions,
        (spoken.cpu() - plain.cpu()) / (double) decisions);
  }

  private static Time replay(List<Transcript> games, IntFunction<Strategy> first) {
    Time start = Time.now();
    for (int seed = 0; seed < games.size(); seed++) {
      Transcript game = games.get(seed);
      if (!play(game.rules(), seed, first.apply(seed)).events().equals(game.events())) {
        throw new IllegalStateException("the program must always give the first answer");
      }
    }
    Time end = Time.now();
    return new Time(end.clock() - start.clock(), end.cpu() - start.cpu());
  }

  private static double median(List<Time> times, ToDoubleFunction<Time> part) {
    return times.stream().mapToDouble(part).sorted().toArray()[times.size() / 2];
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
