package quint.cli.properties;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import quint.ai.Level;
import quint.effects.GameSetup;
import quint.effects.Pack;
import quint.effects.Packs;
import quint.engine.Event;
import quint.engine.Game;
import quint.engine.Horizon;
import quint.engine.Recorder;
import quint.engine.Strategy;
import quint.engine.Transcript;
import quint.saves.Saves;

/**
 * A game of a bundled pack or an example, for one of its numbers of players. Random players roam
 * widely, and easy ones also win.
 */
record SampleGame(
    Pack pack, long seed, Transcript transcript, List<Transcript.Decision> decisions) {
  static final Packs PACKS = new Packs();

  /** The sampler of Quint 1.0, whose cards use all of format 1. */
  private static final String SAMPLER = "../fixtures/1/saves/sampler.jsonl";

  private static final List<String> TABLES =
      Stream.concat(
              Packs.bundled().stream().filter(name -> PACKS.load(name).format() > 1),
              Stream.of(
                  "../examples/kuhn",
                  "../examples/leduc",
                  "../examples/goofspiel",
                  "../examples/tug",
                  "src/test/resources/ambush.yaml",
                  "../effects/src/test/resources/duel.yaml",
                  "../examples/sampler",
                  "../examples/duel",
                  "src/test/resources/masquerade.yaml"))
          .toList();

  /** A game of many deals is cut short. */
  private static final int MOST_ANSWERS = 120;

  // In the sampler's game 13 an unseen card is removed, and in game 15 unseen cards' triggers wait.
  private static final List<SampleGame> QUICK =
      Stream.of(
              of(Packs.bundled().stream().filter(name -> PACKS.load(name).format() == 1), 0, 2),
              of(TABLES.stream(), 1, 1),
              of(Stream.of(SAMPLER), 1, 1),
              of(Stream.of(SAMPLER), 13, 1),
              of(Stream.of(SAMPLER), 15, 1))
          .flatMap(games -> games)
          .toList();

  /** The few that every build checks. */
  static List<SampleGame> quick() {
    return QUICK;
  }

  static Stream<SampleGame> of(long firstSeed, long count) {
    return of(
        Stream.of(Packs.bundled(), TABLES, List.of(SAMPLER)).flatMap(List::stream).distinct(),
        firstSeed,
        count);
  }

  private static Stream<SampleGame> of(Stream<String> packs, long firstSeed, long count) {
    return packs
        .map(SampleGame::load)
        .flatMap(
            pack ->
                pack.playerCounts().stream()
                    .map(players -> pack.with(new GameSetup(players, Map.of()))))
        .flatMap(
            pack ->
                LongStream.range(firstSeed, firstSeed + count).mapToObj(seed -> play(pack, seed)));
  }

  private static Pack load(String source) {
    return source.equals(SAMPLER)
        ? new Saves(PACKS).read(Path.of(source)).header().pack().current()
        : PACKS.load(source);
  }

  private static SampleGame play(Pack pack, long seed) {
    List<Strategy> seats = new ArrayList<>(List.of(Level.RANDOM.strategy(seed)));
    while (seats.size() < pack.setup().players()) {
      seats.add(
          (seed % 2 == 0 || seats.size() > 1 ? Level.RANDOM : Level.EASY)
              .strategy(~seed - seats.size() + 1));
    }
    List<Event> events = new ArrayList<>();
    Transcript start = Transcript.newGame(pack.rules(), seed);
    Game playing = start.game(Horizon.GAME_END, events::add);
    for (int answers = 0;
        playing.isWaiting() && (pack.format() == 1 || answers < MOST_ANSWERS);
        answers++) {
      playing.answer(
          seats.get(playing.askedPlayer().ordinal()).choose(playing.view(playing.askedPlayer())));
    }
    Transcript game = start.followedBy(events);
    return new SampleGame(pack, seed, game, game.decisions());
  }

  Game start(Recorder recorder) {
    return Game.from(pack.rules(), transcript.start(), seed, Horizon.GAME_END, recorder);
  }

  @Override
  public String toString() {
    return pack.name() + " for " + pack.setup().players() + ", seed " + seed;
  }
}
