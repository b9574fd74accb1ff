package quint.cli.internal.design;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import quint.cli.internal.PackOption;
import quint.cli.internal.Progress;
import quint.cli.internal.Style;
import quint.cli.internal.Subcommand;
import quint.cli.internal.TextLine;
import quint.cli.internal.drawing.CardLabels;
import quint.effects.Pack;
import quint.effects.Packs;
import quint.effects.Problem;
import quint.effects.internal.PackPaths;
import quint.effects.internal.files.BundledPacks;
import quint.effects.internal.files.PackFolder;
import quint.effects.internal.words.English;
import quint.engine.Card;
import quint.engine.CardKind;
import quint.studio.internal.check.CheckReport;
import quint.studio.internal.check.PackCheck;

/** Reports what is wrong in a pack. */
@Command(
    name = "check",
    description = {
      "Reports what is wrong in a pack.",
      "It lists every error at once. If there is none it plays random games, and warns of loops that stall a game and of cards, keywords, abilities, rules and steps that never come into play. An error fails the check, and so does a loop that stops a game from going on; a warning doesn't."
    },
    footer = {
      "  quint check my-pack           errors and warnings",
      "  quint check my-pack --cards   and each card's rules text",
      "  quint check games             every pack in that folder"
    })
public final class CheckCommand extends Subcommand {
  private static final int MOST_WARNINGS = 50;

  @Parameters(
      paramLabel = "PACK",
      completionCandidates = PackOption.Bundled.class,
      arity = "0..*",
      description =
          "A bundled pack's name, a pack's folder or zip, or a folder of packs. Left out, the pack in this folder; failing that, those in it and those on the title screen.")
  private List<String> targets = List.of();

  @Option(names = "--cards", description = "Also list the cards, with their rules text.")
  private boolean listsCards;

  @Override
  protected int run() throws IOException {
    out().outliveReader();
    PackCheck check = new PackCheck(packs());
    boolean failed = false;
    for (String pack : packsToCheck(targets, shell().home())) {
      CheckReport report = Progress.during(shell(), "Checking", () -> check.of(pack));
      print(pack, report);
      failed |= !report.errors().isEmpty();
    }
    return failed ? FAILED : DONE;
  }

  static List<String> packsToCheck(List<String> targets, Path home) throws IOException {
    List<String> found = new ArrayList<>();
    for (String target : targets) {
      List<String> inside =
          BundledPacks.find(target).isPresent() ? List.of() : packsIn(Path.of(target));
      found.addAll(inside.isEmpty() ? List.of(target) : inside);
    }
    if (found.isEmpty() && PackPaths.isPack(Path.of("."))) {
      found.add(".");
    } else if (found.isEmpty()) {
      found.addAll(Packs.bundled());
      found.addAll(packsIn(home.resolve("packs")));
      found.addAll(packsIn(Path.of(".")));
    }
    return found;
  }

  /** None unless this is a folder that is not itself a pack. */
  private static List<String> packsIn(Path folder) throws IOException {
    if (!Files.isDirectory(folder) || PackPaths.isPack(folder)) {
      return List.of();
    }
    try (Stream<Path> inside = Files.list(folder)) {
      return inside.sorted().filter(PackFolder::isPack).map(Path::toString).toList();
    }
  }

  private void print(String name, CheckReport report) {
    report.errors().forEach(error -> err().text(error.toString()));
    report.warnings().stream()
        .limit(MOST_WARNINGS)
        .map(CheckCommand::asWarning)
        .forEach(warning -> err().text(warning.toString()));
    int unlisted = report.warnings().size() - MOST_WARNINGS;
    if (unlisted > 0) {
      err().text("... and " + count(unlisted, "more warning"));
    }
    Pack pack = report.pack();
    if (pack != null && listsCards) {
      pack.rules().components().kinds().stream()
          .filter(
              kind ->
                  kind.role() != CardKind.Role.EFFECT
                      && (pack.rules().components().isBasic() || !kind.isMarker()))
          .forEach(
              card ->
                  print(
                      card, new CardLabels(pack, columns()), pack.rules().components().isBasic()));
      out().lines(new CardLabels(pack, columns()).keywords());
    }
    if (report.errors().isEmpty()) {
      String found = name + ": no errors and " + count(report.warnings().size(), "warning");
      String games =
          count(report.games(), "random game")
              + (report.partlyTried() == 0
                  ? ""
                  : ", and part of a game in " + count(report.partlyTried(), "other set-up"));
      out().line(TextLine.of("ok    ", Style.GOOD).then(found + ", after " + games));
    } else {
      String errors = count(report.errors().size(), "error");
      out().line(TextLine.of("FAIL  ", Style.BAD).then(name + ": " + errors));
    }
  }

  private void print(CardKind card, CardLabels labels, boolean basic) {
    TextLine name =
        TextLine.of(card.name(), Style.STRONG)
            .then(labels.title(Card.of(card)).substring(card.name().length()) + " ")
            .padded(22);
    out().lines(name.thenWrapped(basic ? card.text() : labels.text(card), Style.PLAIN, columns()));
  }

  private static Problem asWarning(Problem problem) {
    return new Problem(
        problem.file(),
        problem.line(),
        problem.column(),
        "warning: " + problem.message(),
        problem.source());
  }

  private static String count(int number, String thing) {
    return number == 0 ? "no " + thing + "s" : English.count(number, thing);
  }
}
