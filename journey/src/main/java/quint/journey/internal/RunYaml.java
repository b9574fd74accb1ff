package quint.journey.internal;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import quint.effects.BadInput;
import quint.effects.Deck;
import quint.effects.internal.yaml.Fields;
import quint.effects.internal.yaml.Node;
import quint.effects.internal.yaml.Problems;
import quint.engine.CardKind;
import quint.engine.Refusal;
import quint.saves.internal.position.Notation;

/** A run and a player's progress, as they are written in the user's folder. */
final class RunYaml {
  static final int FORMAT = 1;

  private RunYaml() {}

  static String write(Run run) {
    return """
        # A run of a journey in Quint.
        format: %s
        seed: %s
        step: %s
        rival: %s
        games: %s
        deck: %s
        relics: %s
        """
        .formatted(
            FORMAT,
            run.code(),
            Notation.of(run.step()),
            run.rival() == null ? "~" : Notation.yaml(run.rival().id()),
            Notation.list(
                run.games().stream()
                    .map(
                        game ->
                            "{%s: %s}"
                                .formatted(
                                    game.won() ? "won" : "lost", Notation.yaml(game.rival().id())))
                    .toList()),
            Notation.textList(run.cards().stream().map(CardKind::id).toList()),
            Notation.textList(run.relics().stream().map(Relic::id).toList()));
  }

  static String write(JourneyProgress progress) {
    return """
        # Progress in a journey in Quint.
        format: %s
        runs: %s
        finished: %s
        wins: %s
        rank: %s
        beaten: %s
        """
        .formatted(
            FORMAT,
            progress.runs(),
            progress.finished(),
            progress.wins(),
            progress.rank() + 1,
            Notation.textList(List.copyOf(progress.beaten())));
  }

  /** Throws {@link BadInput} if the run is damaged, or names what the journey no longer has. */
  static Run run(Node root, Journey journey) {
    Fields file = whole(root, "seed", "step", "rival", "games", "deck", "relics");
    Node step = file.require("step");
    try {
      Run path =
          Run.begin(
              journey, RunCode.parse(file.require("seed").text(), journey, new RunCode(0, 0, 0)));
      for (Node game : file.items("games")) {
        Optional<Node> won = game.entry("won");
        Node rival =
            won.or(() -> game.entry("lost"))
                .orElseThrow(() -> game.error("\"won\" or \"lost\" is missing here"));
        path = meet(path, rival).after(won.isPresent());
      }
      path =
          switch (step.oneOf("step", Run.Step.class)) {
            case GAME -> meet(path, file.require("rival"));
            case MAP -> pastReward(path);
            case REWARD, WON, LOST -> path;
          };
      List<Relic> relics =
          file.items("relics").stream()
              .map(id -> named(id, "relic", journey.relics(), Relic::id))
              .distinct()
              .toList();
      return path.having(deck(file, path), relics);
    } catch (Refusal unfit) {
      throw root.error(String.valueOf(unfit.getMessage()));
    }
  }

  /** Whatever can be read of a player's progress. The rest is noted among the problems. */
  static JourneyProgress progress(Node root, Journey journey, Problems problems) {
    Fields file =
        root.fields(problems, List.of("format", "runs", "finished", "wins", "rank", "beaten"));
    ToIntFunction<String> count =
        key -> problems.attempt(() -> file.require(key).integer(0, Integer.MAX_VALUE - 1), 0);
    return new JourneyProgress(
        count.applyAsInt("runs"),
        count.applyAsInt("finished"),
        count.applyAsInt("wins"),
        Math.max(0, Math.min(count.applyAsInt("rank"), journey.ranks().size()) - 1),
        file.read(
            "beaten",
            ids -> ids.items().stream().map(Node::name).collect(Collectors.toSet()),
            Set.of()));
  }

  /** A file that has been cut short lacks its last keys. */
  private static Fields whole(Node root, String... keys) {
    Problems problems = new Problems();
    Fields file =
        root.fields(problems, Stream.concat(Stream.of("format"), Stream.of(keys)).toList());
    problems.throwIfAny();
    Stream.of(keys).filter(key -> !key.equals("rival")).forEach(file::require);
    return file;
  }

  private static Run meet(Run path, Node rival) {
    return pastReward(path).meet(named(rival, "rival", path.journey().rivals(), Rival::id));
  }

  /** The deck and the relics are read as they are, so the rewards need not be taken again. */
  private static Run pastReward(Run path) {
    return path.step() == Run.Step.REWARD ? path.take(new Reward.Pass()) : path;
  }

  private static Deck deck(Fields file, Run path) {
    List<CardKind> kinds =
        path.journey().pack().rules().components().kinds().stream()
            .filter(kind -> !kind.isMarker())
            .toList();
    int fewest = Math.min(1, path.deck().size());
    int most = Math.max(path.journey().largestDeck(), path.deck().size());
    int size = file.items("deck").size();
    if (size < fewest || size > most) {
      throw file.keySpot("deck")
          .error(String.format(Locale.ROOT, "this must have from %d to %,d cards", fewest, most));
    }
    Map<String, Integer> copies = new LinkedHashMap<>();
    file.items("deck")
        .forEach(id -> copies.merge(named(id, "card", kinds, CardKind::id).id(), 1, Integer::sum));
    return new Deck(path.deck().id(), path.deck().name(), path.deck().about(), copies);
  }

  private static <T> T named(Node id, String what, List<T> all, Function<T, String> idOf) {
    List<String> ids = all.stream().map(idOf).toList();
    return all.get(ids.indexOf(id.oneOf(what, ids)));
  }
}
