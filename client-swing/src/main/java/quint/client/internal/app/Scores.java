package quint.client.internal.app;

import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import quint.ai.Level;
import quint.effects.Pack;
import quint.presenter.internal.Lineup;
import quint.presenter.internal.view.GameResult.Outcome;

/**
 * The player's record, kept with the settings: for each pack, and over all of them. Only the latter
 * has the games of Quint 1.0, which did not note the pack. Wherever a level is null, it stands for
 * playing alone.
 */
public record Scores(Settings settings) {
  /** As many as there can be unfinished autosaves. */
  private static final int HINTED_GAMES_KEPT = 20;

  /** What is counted. The names are part of the settings' keys. */
  enum Count {
    WINS,
    /** Those of the wins in which a hint was taken. */
    HINTED_WINS,
    LOSSES,
    DRAWS,
    /** The wins since the last game that was not won. */
    STREAK
  }

  /** The games against one level. {@code hinted} are among those {@code won}. */
  public record Line(int won, int hinted, int lost, int drawn, int streak) {
    private static Line of(ToIntFunction<Count> counts) {
      int won = counts.applyAsInt(Count.WINS);
      return new Line(
          won,
          Math.min(won, counts.applyAsInt(Count.HINTED_WINS)),
          counts.applyAsInt(Count.LOSSES),
          counts.applyAsInt(Count.DRAWS),
          counts.applyAsInt(Count.STREAK));
    }

    public boolean isEmpty() {
      return won == 0 && lost == 0 && drawn == 0;
    }

    /** Such as "3 won (1 with hints), 1 lost". */
    public String summary() {
      return won
          + " won"
          + (hinted > 0 ? " (" + hinted + " with hints)" : "")
          + ", "
          + lost
          + " lost"
          + (drawn > 0 ? ", " + drawn + " drawn" : "");
    }
  }

  /** A pack that has a record. {@code key} stands for it in the settings. */
  public record Game(String key, String title) {
    public static Game of(Pack pack) {
      return new Game(SettingKey.plain(pack.name()), pack.presentation().title());
    }
  }

  /** By title. */
  public List<Game> games() {
    return SettingKey.recordedGames(settings.keys()).stream()
        .map(
            key -> {
              String title = settings.get(SettingKey.recordTitle(key));
              return new Game(key, title.isEmpty() ? key : title);
            })
        .sorted(Comparator.comparing(Game::title, String.CASE_INSENSITIVE_ORDER))
        .toList();
  }

  public Line of(Game game, @Nullable Level level) {
    return Line.of(count -> settings.get(SettingKey.record(game.key(), level, count)));
  }

  public Line overall(Level level) {
    return Line.of(count -> settings.get(SettingKey.record(level, count)));
  }

  /** Notes that the game with this seed can no longer be won without hints. */
  public void hinted(long seed) {
    if (!hintedGames().contains(Long.toString(seed))) {
      keepHinted(Stream.concat(Stream.of(Long.toString(seed)), hintedGames().stream()));
    }
  }

  /** Counts a game, and says what it means: any news, and then the record that it belongs to. */
  public List<String> add(Pack pack, long seed, @Nullable Level level, Outcome outcome) {
    Game game = Game.of(pack);
    boolean hinted = hintedGames().contains(Long.toString(seed));
    // A win from before packs were told apart may have been in this one.
    boolean isKnown =
        level == null
            || overall(level).won()
                <= games().stream().mapToLong(each -> of(each, level).won()).sum();
    if (hinted) {
      keepHinted(hintedGames().stream().filter(other -> !other.equals(Long.toString(seed))));
    }
    settings.set(SettingKey.recordTitle(game.key()), game.title());
    count(count -> SettingKey.record(game.key(), level, count), outcome, hinted);
    if (level != null) {
      count(count -> SettingKey.record(level, count), outcome, hinted);
    }
    Line now = of(game, level);
    String against = level == null ? "" : " against " + Lineup.name(level);
    String record = game.title() + against + ": " + now.summary();
    if (outcome != Outcome.WIN) {
      return List.of(record);
    } else if (hinted) {
      return List.of("Won with hints. Can you do it without?", record);
    } else if (isKnown && now.won() - now.hinted() == 1) {
      return List.of(
          "Your first win" + against + (now.hinted() > 0 ? " without hints!" : "!"), record);
    }
    return now.streak() > 1 ? List.of(now.streak() + " wins in a row!", record) : List.of(record);
  }

  private void count(Function<Count, SettingKey<Integer>> keys, Outcome outcome, boolean hinted) {
    List<Count> raised =
        switch (outcome) {
          case WIN ->
              hinted
                  ? List.of(Count.WINS, Count.STREAK, Count.HINTED_WINS)
                  : List.of(Count.WINS, Count.STREAK);
          case LOSS -> List.of(Count.LOSSES);
          case DRAW -> List.of(Count.DRAWS);
        };
    raised.stream()
        .map(keys)
        .forEach(key -> settings.set(key, Math.min(Integer.MAX_VALUE - 1, settings.get(key)) + 1));
    if (outcome != Outcome.WIN) {
      settings.set(keys.apply(Count.STREAK), 0);
    }
  }

  private List<String> hintedGames() {
    return Pattern.compile("\\S+")
        .matcher(settings.get(SettingKey.HINTED_GAMES))
        .results()
        .map(MatchResult::group)
        .toList();
  }

  private void keepHinted(Stream<String> latestFirst) {
    settings.set(
        SettingKey.HINTED_GAMES,
        latestFirst.limit(HINTED_GAMES_KEPT).collect(Collectors.joining(" ")));
  }
}
