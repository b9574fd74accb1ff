package quint.bench.input;

import static quint.bench.TimedRun.file;
import static quint.bench.TimedRun.pack;
import static quint.bench.input.LargeInputs.SMALL;
import static quint.bench.input.LargeInputs.filled;
import static quint.bench.input.LargeInputs.times;
import static quint.bench.input.Trials.MB;
import static quint.bench.input.Trials.WORKS;

import java.io.IOException;
import java.util.List;
import java.util.function.IntFunction;
import quint.bench.TimedRun;
import quint.bench.TimedRun.Input;

/** The limits on format 2's rules, decks, journeys, sweeps, tournaments and bots. */
record GameLimits(Trials trials) {
  private static final String PLAY =
      "simulate --pack p --a random --b random --games 2 --threads 1 --json";
  private static final String OWL = SMALL + "cards: {owl: {}}\n";
  private static final String DECKS = OWL + "decks: {few: {owl: 2}}\n";
  private static final String RUN = "journey --pack p --as random --runs 1 --threads 1 --json";
  private static final String ONE_STAGE = "map: {a: {rivals: [b]}}\nrivals: {b: {level: random}}\n";
  private static final Input NOTHING = folder -> {};

  void run() throws IOException, InterruptedException {
    rules();
    decks();
    journeys();
    commands();
  }

  private void rules() throws IOException, InterruptedException {
    rule("%d players", 6, n -> OWL + "players: " + n, "to 6");
    rule(
        "%d piles",
        26, n -> OWL + "players: 6\npiles:\n" + times(n, "  p@: {like: board}\n"), "26 piles");
    rule(
        "%,d values of an attribute",
        1_000, n -> OWL + "attributes: {suit: [" + times(n, "s@, ") + "]}", "1,000 values");
    rule(
        "a set of %d by 100 cards",
        50,
        n ->
            SMALL
                + "attributes: {a: ["
                + times(n, "a@, ")
                + "], b: ["
                + times(100, "b@, ")
                + "]}\nsets: {all: {each: [a, b]}}",
        "5,000 kinds");
    rule(
        "%,d keywords",
        1_000,
        n ->
            SMALL
                + "keywords:\n"
                + times(n, "  k@: {triggers: {when: turn-ends, do: draw}}\n")
                + "cards: {owl: {keywords: ["
                + times(n, "k@, ")
                + "]}}",
        "1,000 keywords");
    rule(
        "%,d named numbers",
        2_000, n -> SMALL + "cards:\n" + times(n, "  c@: {constants: {n@: 1}}\n"), "2,000");
    rule(
        "%,d uses of definitions",
        50_000,
        n ->
            OWL
                + "definitions: {d: turn}\nsetup:\n"
                + times(n / 20, "- draw: 0" + " * d".repeat(20) + "\n")
                + "- draw: 0"
                + " * d".repeat(n % 20),
        "50,000 uses");
    rule(
        "%d secret choices each",
        4,
        n ->
            OWL
                + "players: 6\nstart:\n- together:\n"
                + times(n, "  - choose-card: {from: my.deck, as: c@, optional: yes}\n"),
        "24 secret");
    String sets =
        SMALL + "cards: {owl: {copies: %d}}\nsetup: [draw: count(subsets(my.deck) where %s)]";
    rule("sets of %d cards", 63, n -> sets.formatted(n, "size <= 2"), "63 cards");
    rule(
        "all sets of %d cards",
        18, n -> sets.formatted(n, "sum(value of set) < 0").replace("setup:", "start:"), "400,000");
  }

  private void rule(String name, int limit, IntFunction<String> text, String words)
      throws IOException, InterruptedException {
    trials.bothSides("rules: " + name, limit, n -> pack(text.apply(n)), PLAY, words);
  }

  private void decks() throws IOException, InterruptedException {
    String withFile = PLAY + " --decks d.txt,few";
    trials.bothSides(
        "deck: %,d bytes",
        100_000,
        n ->
            pack(DECKS).and(file("d.txt", filled(n, "owl\n" + "0 owl\n".repeat(16_000), "\n", ""))),
        withFile,
        "100 kB");
    trials.bothSides(
        "deck: %,d cards",
        1_000, n -> pack(DECKS).and(file("d.txt", "owl\n".repeat(n))), withFile, "1,000");
    for (int decks : List.of(24, 25)) {
      trials.run(
          "deck: " + decks + " compared",
          TimedRun.files(decks, "d@", "@ owl\nowl").and(pack(DECKS)),
          PLAY.replace("--games 2", "--games 600") + " --decks " + times(decks, ",d@").substring(1),
          decks == 24 ? WORKS : "24 decks");
    }
  }

  private void journeys() throws IOException, InterruptedException {
    trials.bothSides(
        "journey: %d stages, all twisted", 30, GameLimits::largestJourney, RUN, "limit is 30");
    journey("%d relics", 100, n -> "relics:\n" + times(n, "  r@: {}\n"), "limit is 100");
    journey(
        "%d unlocks",
        30, n -> "unlocks:\n" + times(n, "- {wins: 1@, cards: [owl]}\n"), "limit is 30");
    journey("%d ranks", 9, n -> "lives: 9\nranks:\n" + times(n, "- {name: r@}\n"), "limit is 9");
    journey(
        "%,d letters in a paragraph", 1_000, n -> "intro: " + "x".repeat(n), "1,000 characters");
    String run = "seed: 1\nstep: game\nrival: b\ngames: []\nrelics: []\ndeck: [";
    Input journey = pack(OWL).and(file("p/journey.yaml", ONE_STAGE));
    trials.run(
        "journey: a run of 1 MB",
        journey.and(file("home/journeys/p/run.yaml", filled(MB, run, "owl,", "]"))),
        "journey --pack p --tui",
        "to 1,000 cards");
    trials.run(
        "journey: a run over 1 MB",
        journey.and(file("home/journeys/p/run.yaml", "#".repeat(MB + 1))),
        "journey --pack p --tui",
        "1 MB");
  }

  private void journey(String name, int limit, IntFunction<String> keys, String words)
      throws IOException, InterruptedException {
    trials.bothSides(
        "journey: " + name,
        limit,
        n -> pack(OWL).and(file("p/journey.yaml", ONE_STAGE + keys.apply(n))),
        RUN,
        words);
  }

  /** Each rival's changes make a pack of its own. */
  private static Input largestJourney(int stages) {
    String rival = ": {level: random, twist: {changes: {turn-limit: 9@}}}\n";
    return pack("format: 2\nextends: skirmish")
        .and(
            file(
                "p/journey.yaml",
                "map:\n"
                    + times(stages, "  s@: {rivals: [a@, b@, c@, d@]}\n")
                    + "rivals:\n"
                    + times(
                        Math.min(stages, 30),
                        "  a@" + rival + "  b@" + rival + "  c@" + rival + "  d@" + rival)
                    + "relics:\n"
                    + times(100, "  r@: {triggers: {when: turn-ends, do: draw}}\n")));
  }

  private void commands() throws IOException, InterruptedException {
    String sweep = PLAY.replace("--games 2", "--games 18") + " --sweep ";
    Input skirmish = pack("format: 2\nextends: skirmish");
    trials.run("sweep: 25 settings, with decks", skirmish, sweep + "life.value=1..25", WORKS);
    trials.run("sweep: 26 settings", skirmish, sweep + "life.value=1..26", "at most 25");
    trials.bothSides(
        "sweep: 25 settings of %,d kinds",
        2_000,
        n -> pack(SMALL + "cards:\n" + times(n, "  c@: {value: 1, play: draw}\n")),
        sweep + "c0.value=1..25",
        "at most 24");
    for (int players : List.of(50, 51)) {
      trials.run(
          "tournament: " + players + " players",
          NOTHING,
          "tournament --games 2 --threads 1 --json" + times(players, " random:1@"),
          players == 50 ? WORKS : "2 to 50");
    }
    String withBot =
        "simulate --pack skirmish --a bot:./bot --b random --games 1 --threads 1 --json";
    trials.bothSides(
        "bot: a line of %,d bytes",
        MB,
        n -> bot(filled(n, "{\"answer\":1,\"x\":[" + "[],".repeat(n / 4), " ", "0]}")),
        withBot.replace("skirmish", "p"),
        "1 MB");
    trials.bothSides(
        "bot: %,d imagined deals",
        1_000, n -> bot("{\"imagine\":[],\"deals\":" + n + "}"), withBot, "1 to 1000");
  }

  /** A program that replies with this line once, and then with the first answer. */
  private static Input bot(String line) {
    String script =
        """
        #!/usr/bin/env python3
        import sys
        reply = open('line').read()
        for message in sys.stdin:
            if message.startswith(('{"type":"ask"', '{"type":"imagined"')):
                print(reply, flush=True)
                reply = '{"answer":1}'
        """;
    return pack(OWL)
        .and(file("line", line))
        .and(file("bot", script))
        .and(folder -> folder.resolve("bot").toFile().setExecutable(true));
  }
}
