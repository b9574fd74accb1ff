package quint.studio.internal.check;

import static quint.engine.internal.Internals.INTERNALS;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import quint.effects.BadInput;
import quint.effects.Deck;
import quint.effects.Pack;
import quint.effects.Packs;
import quint.effects.Problem;
import quint.effects.internal.PackPaths;
import quint.engine.BrokenRules;
import quint.engine.CardKind;
import quint.engine.Origin;
import quint.engine.Transcript;
import quint.journey.internal.Fight;
import quint.journey.internal.Journey;
import quint.journey.internal.Relic;
import quint.journey.internal.Rival;
import quint.journey.internal.Run;
import quint.journey.internal.RunCode;

/** Reads a pack's journey, and plays its rivals, cards and relics in random games. */
final class JourneyCheck {
  private static final int SHARES = 4;

  private final List<Problem> errors = new ArrayList<>();
  private final List<Problem> warnings = new ArrayList<>();
  private @Nullable Journey journey;

  /** A pack without a journey has no problems. */
  JourneyCheck(Packs packs, Pack pack) {
    try {
      if (Journey.isIn(pack)) {
        journey = Journey.read(packs, pack);
        play(journey, pack.label(Journey.FILE));
      }
    } catch (BadInput broken) {
      errors.addAll(broken.problems());
    }
  }

  List<Problem> errors() {
    return errors;
  }

  List<Problem> warnings() {
    return warnings;
  }

  /** The names that the journey's pictures can have. */
  List<String> pictures() {
    return journey == null
        ? List.of()
        : Stream.of(
                journey.pack().files().layers().stream()
                    .flatMap(layer -> layer.files().keySet().stream())
                    .filter(path -> path.startsWith("art/journey-"))
                    .map(PackPaths::pictureName),
                journey.pack().rules().components().kinds().stream().map(CardKind::id),
                journey.rivals().stream().map(rival -> Rival.PREFIX + rival.id()),
                journey.stages().stream()
                    .flatMap(stage -> Stream.of("place-" + stage.id(), "scene-" + stage.id())))
            .flatMap(names -> names)
            .toList();
  }

  private void play(Journey read, String file) {
    Function<Stream<Problem>, Stream<Problem>> own =
        problems -> problems.map(read.tracer()).filter(problem -> problem.file().equals(file));
    own.apply(read.rivals().stream().flatMap(rival -> rival.pack().warnings().stream()))
        .distinct()
        .forEach(warnings::add);
    RandomGames games = new RandomGames(SHARES, trials(read));
    try {
      games.play();
      String unused = "this step never ran in " + games + " of the journey";
      own.apply(
              INTERNALS.program(read.pack().rules()).origins().stream()
                  .filter(step -> games.isConclusive() && !games.reached().contains(step))
                  .map(step -> at(step, unused)))
          .distinct()
          .forEach(warnings::add);
    } catch (BrokenRules broken) {
      String message = "a random game of the journey could not go on: " + broken.getMessage();
      errors.add(
          own.apply(games.latestSteps().stream().map(step -> at(step, message)))
              .findFirst()
              .orElse(Problem.in(file, message)));
    }
  }

  /** The player has every prize, and the relics go round the rivals. */
  private static List<Transcript> trials(Journey journey) {
    Run begun = Run.begin(journey, new RunCode(0, 0, 0));
    Deck deck = begun.deck();
    for (CardKind prize : journey.prizes(journey.unlocks().size())) {
      deck = deck.with(prize.id(), deck.copies(prize.id()) + 1);
    }
    List<Rival> rivals = journey.rivals();
    List<Relic> relics = journey.relics();
    List<Transcript> starts = new ArrayList<>();
    for (int at = 0; at < Math.max(rivals.size(), relics.size()); at++) {
      List<Relic> held = relics.isEmpty() ? relics : List.of(relics.get(at % relics.size()));
      starts.add(new Fight(begun.having(deck, held), rivals.get(at % rivals.size()), 0).start());
    }
    return starts;
  }

  private static Problem at(Origin step, String message) {
    return new Problem(step.file(), step.line(), step.column(), message, "");
  }
}
