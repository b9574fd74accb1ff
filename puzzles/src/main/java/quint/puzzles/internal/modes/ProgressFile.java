package quint.puzzles.internal.modes;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.format.DateTimeParseException;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import quint.effects.BadInput;
import quint.effects.Problem;
import quint.effects.internal.yaml.Fields;
import quint.effects.internal.yaml.FormatKey;
import quint.effects.internal.yaml.Names;
import quint.effects.internal.yaml.Node;
import quint.effects.internal.yaml.Problems;
import quint.effects.internal.yaml.TextFiles;
import quint.effects.internal.yaml.Yaml;
import quint.puzzles.internal.Tier;
import quint.saves.internal.position.Notation;

/** The contents of {@code progress.yaml}, as far as they can be read. */
final class ProgressFile {
  static final String NAME = "progress.yaml";

  private static final int FORMAT = 1;
  private static final int MAX_BYTES = 1 << 20;

  private final SortedMap<String, PackProgress> packs = new TreeMap<>();
  private final Problems problems = new Problems();
  private @Nullable Problem damage;
  private boolean newer;

  private ProgressFile() {}

  /** A file that is missing has no progress in it. */
  static ProgressFile read(Path path) {
    ProgressFile file = new ProgressFile();
    try {
      if (Files.exists(path)) {
        file.readTop(
            Yaml.parse(
                path.toString(),
                TextFiles.read(path, MAX_BYTES, "the progress may have at most 1 MB")));
      }
    } catch (BadInput bad) {
      file.damage = bad.problems().get(0);
    }
    return file;
  }

  /** The first thing that could not be read. */
  Optional<Problem> damage() {
    return Optional.ofNullable(damage);
  }

  /** Whether the damage is only that a later version wrote it. */
  boolean isNewer() {
    return newer;
  }

  /** A pack's part, to be read or added to. */
  PackProgress of(String pack) {
    return packs.computeIfAbsent(Names.normal(pack), absent -> new PackProgress());
  }

  String yaml() {
    StringBuilder text =
        new StringBuilder(
            "# Progress and best scores in Quint's puzzles.\nformat: " + FORMAT + "\npacks:\n");
    packs.forEach(
        (name, done) ->
            text.append("  " + Notation.yaml(name) + ":\n").append(yaml(done).indent(4)));
    return text.toString();
  }

  private static String yaml(PackProgress done) {
    StringBuilder text = new StringBuilder();
    Set<Integer> tiers = new TreeSet<>(done.solved.keySet());
    tiers.addAll(done.codes.keySet());
    text.append(tiers.isEmpty() ? "" : "campaign:\n");
    for (int tier : tiers) {
      text.append("  - tier: " + tier + "\n");
      text.append("    solved: " + done.solved.getOrDefault(tier, Set.of()) + "\n");
      text.append(
          "    codes: " + Notation.textList(done.codes.getOrDefault(tier, List.of())) + "\n");
    }
    String daily = "daily: {last-solved: %s, streak: %s}\n";
    done.lastDaily().ifPresent(day -> text.append(daily.formatted(day, done.streak())));
    done.best.forEach((contest, score) -> text.append(contest + ": {best: " + score + "}\n"));
    return text.toString();
  }

  private void readTop(Node root) {
    Optional<Node> format = root.entry("format");
    if (format.isPresent()) {
      newer = FormatKey.isNewer(format.get(), FORMAT);
      FormatKey.check(format.get(), FORMAT, "file");
    }
    Fields top = root.fields(problems, List.of("format", "packs"));
    for (Node.Entry pack : top.read("packs", Node::entries, List.<Node.Entry>of())) {
      problems.attempt(() -> readPack(pack.value(), of(pack.name())));
    }
    problems.throwIfAny();
  }

  private void readPack(Node node, PackProgress done) {
    Fields pack = node.fields(problems, List.of("campaign", "daily", Race.KEY, Challenge.KEY));
    pack.items("campaign").forEach(tier -> problems.attempt(() -> readTier(tier, done)));
    pack.get("daily").ifPresent(daily -> problems.attempt(() -> readDaily(daily, done)));
    for (String contest : List.of(Race.KEY, Challenge.KEY)) {
      pack.get(contest)
          .ifPresent(scores -> problems.attempt(() -> done.addScore(contest, best(scores))));
    }
  }

  private int best(Node scores) {
    return count(scores.fields(problems, List.of("best")).require("best"));
  }

  private void readTier(Node node, PackProgress done) {
    Fields fields = node.fields(problems, List.of("tier", "solved", "codes"));
    int tier = fields.require("tier").integer(1, Tier.MAX_TIERS);
    List<Node> solved = fields.items("solved");
    done.addSolved(tier, solved.stream().map(at -> at.integer(1, Campaign.PER_TIER)).toList());
    List<String> codes = fields.items("codes").stream().map(code -> code.text().strip()).toList();
    if (!codes.isEmpty()) {
      done.codes.put(tier, codes);
    }
  }

  private void readDaily(Node node, PackProgress done) {
    Fields daily = node.fields(problems, List.of("last-solved", "streak"));
    Node day = daily.require("last-solved");
    try {
      done.addDaily(
          LocalDate.parse(day.text().strip()), daily.read("streak", ProgressFile::count, 1));
    } catch (DateTimeParseException notADate) {
      throw day.error("a date such as 2025-12-31 is needed here, not " + Names.quote(day.text()));
    }
  }

  private static int count(Node node) {
    return node.integer(0, Integer.MAX_VALUE - 1);
  }
}
