package quint.cli.properties;

import java.util.List;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import quint.ai.Level;
import quint.effects.Pack;
import quint.effects.Packs;
import quint.engine.Game;
import quint.engine.Horizon;
import quint.engine.Match;
import quint.engine.Recorder;
import quint.engine.Transcript;

/**
 * A finished game of a bundled pack or the sampler. Random players roam widely, and easy ones also
 * win.
 */
record SampleGame(
    Pack pack, long seed, Transcript transcript, List<Transcript.Decision> decisions) {
  static final Packs PACKS = new Packs();

  private static final String SAMPLER = "../examples/sampler";
  // In the sampler's game 13 an unseen card is removed, and in game 15 unseen cards' triggers wait.
  private static final List<SampleGame> QUICK =
      Stream.of(
              of(Packs.bundled().stream(), 0, 4),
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
    return of(Stream.concat(Packs.bundled().stream(), Stream.of(SAMPLER)), firstSeed, count);
  }

  private static Stream<SampleGame> of(Stream<String> packs, long firstSeed, long count) {
    return packs
        .map(PACKS::load)
        .flatMap(
            pack ->
                LongStream.range(firstSeed, firstSeed + count).mapToObj(seed -> play(pack, seed)));
  }

  private static SampleGame play(Pack pack, long seed) {
    Level second = seed % 2 == 0 ? Level.RANDOM : Level.EASY;
    Transcript game =
        Match.play(
            Transcript.newGame(pack.rules(), seed),
            Level.RANDOM.strategy(seed),
            second.strategy(~seed));
    return new SampleGame(pack, seed, game, game.decisions());
  }

  Game start(Recorder recorder) {
    return Game.from(pack.rules(), transcript.start(), seed, Horizon.GAME_END, recorder);
  }

  @Override
  public String toString() {
    return pack.name() + ", seed " + seed;
  }
}
