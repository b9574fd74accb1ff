package quint.studio.internal.check;

import static quint.engine.internal.Internals.INTERNALS;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import quint.effects.BadInput;
import quint.effects.GameSetup;
import quint.effects.Pack;
import quint.effects.PackFiles;
import quint.effects.Packs;
import quint.effects.Problem;
import quint.effects.internal.files.PackFolder;
import quint.engine.BrokenRules;
import quint.puzzles.internal.Tier;

/** Checks packs. One pack always gives the same findings, in a bounded amount of work. */
public final class PackCheck {
  /** Random players dither, so a few stalled games mean nothing. */
  private static final double STALLED_SHARE = 0.25;

  private static final int MOST_SETUPS = 20;

  private final Packs packs;

  public PackCheck(Packs packs) {
    this.packs = packs;
  }

  /** Loads a bundled pack by name, or any other by its path, and checks it. */
  public CheckReport of(String nameOrPath) {
    try {
      return of(packs.load(nameOrPath), nameOrPath);
    } catch (BadInput broken) {
      return new CheckReport(null, broken.problems(), List.of(), 0, 0);
    }
  }

  /**
   * Checks a pack that loads. Only its own files are warned of, not those that it extends.
   *
   * @param nameOrPath where it lies, for the files that are no part of it
   */
  public CheckReport of(Pack pack, String nameOrPath) {
    PackSource source = new PackSource(pack);
    TrialDecks decks = new TrialDecks(pack);
    RandomGames games = new RandomGames(decks.seatings(), pack.playerCounts().size() > 1 ? 2 : 1);
    List<Problem> errors = new ArrayList<>();
    List<Problem> warnings = new ArrayList<>(pack.warnings());
    try {
      games.play();
      warnings.addAll(gameWarnings(pack, games));
      String endless =
          "play can come back here with nothing changed, so a player could keep a turn going for ever";
      games.endlessLoops().stream()
          .filter(step -> games.endlessActions().isEmpty())
          .forEach(step -> warnings.add(source.problem(step, endless)));
      games
          .endlessActions()
          .forEach(
              (name, steps) ->
                  warnings.add(
                      source.problem(
                          steps,
                          name
                              + " can be used again and again, so a player could keep a turn going for ever. Give it a cost that runs out, or \"once-a-turn: yes\".")));
      warnings.addAll(new UnusedParts(pack, games, decks).in(source));
      String futile =
          "this step never changed a value in "
              + games
              + ". A value stays within its range, and changes only on a board unless the collection has \"keeps-values\".";
      games.changedNothing().stream()
          .filter(step -> games.isConclusive() && source.has(step))
          .forEach(step -> warnings.add(source.problem(step, futile)));
    } catch (BrokenRules broken) {
      errors.add(
          source.problem(
              games.latestSteps(), "a random game could not go on: " + broken.getMessage()));
    }
    List<RandomGames> others = new ArrayList<>();
    if (errors.isEmpty()) {
      otherSetups(pack).forEach(setup -> errors.addAll(errorsWith(pack, setup, source, others)));
    }
    try {
      Tier.of(pack);
    } catch (BadInput broken) {
      errors.addAll(broken.problems());
    }
    JourneyCheck journey = new JourneyCheck(packs, pack);
    errors.addAll(journey.errors());
    warnings.addAll(journey.warnings());
    warnings.addAll(new IdleWords(pack).in(source));
    warnings.addAll(PackFolder.using(nameOrPath, source::strayFiles));
    if (journey.errors().isEmpty()) {
      warnings.addAll(PictureCheck.check(pack, journey.pictures()));
    }
    return new CheckReport(
        pack,
        errors,
        warnings,
        games.finished() + others.stream().mapToInt(RandomGames::finished).sum(),
        (int) others.stream().filter(other -> other.finished() == 0).count());
  }

  /** Each other number of players, and each other word that an option can be. */
  private static List<GameSetup> otherSetups(Pack pack) {
    Stream<GameSetup> counts =
        pack.playerCounts().stream()
            .filter(count -> count != pack.setup().players())
            .map(count -> new GameSetup(count, Map.of()));
    Stream<GameSetup> options =
        pack.options().stream()
            .flatMap(
                option ->
                    option.choices().stream()
                        .filter(choice -> !choice.equals(option.usual()))
                        .map(choice -> new GameSetup(0, Map.of(option.name(), choice))));
    return Stream.concat(counts, options).limit(MOST_SETUPS).toList();
  }

  /** Plays a set-up, and adds its games to {@code played}. */
  private static List<Problem> errorsWith(
      Pack pack, GameSetup setup, PackSource source, List<RandomGames> played) {
    String with =
        setup.players() > 0
            ? "with " + setup.players() + " players, "
            : "with " + setup.options().toString().replaceAll("[{}]", "") + ", ";
    RandomGames games;
    try {
      games = new RandomGames(List.of(pack.with(setup).rules()), MOST_SETUPS);
    } catch (BadInput broken) {
      return broken.problems().stream()
          .map(
              problem ->
                  new Problem(
                      problem.file(),
                      problem.line(),
                      problem.column(),
                      with + problem.message(),
                      problem.source()))
          .toList();
    }
    try {
      games.play();
      played.add(games);
      return List.of();
    } catch (BrokenRules broken) {
      return List.of(
          source.problem(
              games.latestSteps(), with + "a random game could not go on: " + broken.getMessage()));
    }
  }

  private static boolean hasAStepThatWins(Pack pack) {
    return INTERNALS.program(pack.rules()).origins().stream()
        .anyMatch(step -> step.step().equals("win") || step.step().equals("check-goal"));
  }

  private static List<Problem> gameWarnings(Pack pack, RandomGames games) {
    List<String> found = new ArrayList<>();
    boolean basic = pack.rules().components().isBasic();
    if (games.finished() == 0) {
      found.add(
          "a random game was still going when the check stopped. Is the \"turn-limit\" too high?");
    } else if (!basic) {
      if (games.timedOut() == games.finished()) {
        found.add(
            "only the turn limit ended "
                + games
                + ". Does a step such as \"end-game\" or \"win\" ever run?");
      } else if (pack.setup().players() == 1 && games.won() == 0 && !hasAStepThatWins(pack)) {
        found.add(
            "nobody won in "
                + games
                + " for one player, and no step says \"win\". Ending by score never makes a lone player the winner, so add \"win\" where they have done well enough.");
      }
    } else if (games.won() == 0
        && games.reached().stream().noneMatch(step -> step.step().equals("check-goal"))) {
      // Random players may well never reach a goal, so only one that is never looked at is suspect.
      found.add(
          "nobody won in " + games + ", since \"check-goal\" never ran. Add it to the \"turn\".");
    }
    if (basic && games.finished() > 0 && !games.isConclusive()) {
      found.add(
          "unused cards and steps were not looked for, since this pack has too many to try in "
              + games);
    }
    if (games.stalled() > STALLED_SHARE * games.finished()) {
      String cards = String.join(", ", games.stalling());
      String blame = cards.isEmpty() ? "" : ". These cards were played in each loop: " + cards;
      found.add(
          "play went round in a loop in %s of %s: the same boards and hands kept coming back, and the turn limit ended the game%s"
              .formatted(games.stalled(), games, blame));
    }
    if (games.questions() == 0) {
      found.add("no player ever had a choice to make");
    }
    return found.stream().map(message -> Problem.in(pack.label(PackFiles.MAIN), message)).toList();
  }
}
