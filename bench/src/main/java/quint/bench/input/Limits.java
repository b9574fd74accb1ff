package quint.bench.input;

import static quint.bench.input.LargeInputs.cards;
import static quint.bench.input.LargeInputs.filled;
import static quint.bench.input.LargeInputs.times;
import static quint.bench.input.Trials.MB;
import static quint.bench.input.Trials.WORKS;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.imageio.ImageIO;
import quint.bench.TimedRun;

/**
 * Tries each limit from both sides. A file past one must be refused in words that name it, and a
 * file just within one must work or be refused, whatever its shape. The arguments are the jar and,
 * to run only some trials, a pattern for their names.
 */
public final class Limits {

  private static final int PACK = 8 * MB;
  private static final int SAVE = 64 * MB;

  private static final String ABBEY = "extends: abbey\n";

  private final Trials trials;

  private Limits(Trials trials) {
    this.trials = trials;
  }

  public static void main(String[] args) throws IOException, InterruptedException {
    Trials trials = new Trials(args[0], args.length > 1 ? args[1] : "");
    Limits limits = new Limits(trials);
    limits.packs();
    limits.loops();
    limits.positions();
    limits.saves();
    new FileLimits(trials).run();
    new GameLimits(trials).run();
    System.exit(trials.allRight() ? 0 : 1);
  }

  private void packs() throws IOException, InterruptedException {
    pack("over 8 MB", "#".repeat(PACK + 1), "8 MB");
    pack("5,001 kinds", cards(4_992, "{}"), "5,000 kinds");
    pack("5,000 kinds", cards(4_991, "{play: [draw]}"), WORKS);
    pack("8 MB of kinds", cards(300_000, ""), "limit is");
    pack("65 deep", "a: " + "[".repeat(PACK - 3), "64 levels");
    pack("65 deep in an expression", filled(PACK, ABBEY + "turn:\n- draw: ", "(", ""), "limit is");
    String doubling = times(40, n -> "a%d: &a%d [*a%d, *a%d]\n".formatted(n + 1, n + 1, n, n));
    pack("alias bomb", "a0: &a0 [x]\n" + doubling, "alias");
    String text = "about: &a " + "x".repeat(4 * MB) + "\n";
    pack("aliases of a long text", text + cards(4_000, "{name: *a, tags: *a}"), "alias");
    pack("8 MB of values", filled(PACK, "a: [", "b,", "]"), "values");
    pack("8 MB of lines", filled(PACK, ABBEY, "\n", ""), WORKS);
    pack("8 MB of tabs and lines", filled(PACK, ABBEY, "#\t\n", ""), WORKS);
    pack("8 MB in one word", filled(PACK, ABBEY + "about: ", "x", ""), WORKS);
    pack("8 MB in one sum", filled(PACK, ABBEY + "turn:\n- draw: ", "1+", "1"), "limit is");
    pack("8 MB of stray colons", filled(PACK, ABBEY, "a: b: c\n", ""), "colon");
    pack("8 MB in an open quote", filled(PACK, ABBEY + "about: \"", "x\n", ""), "never closed");
    pack("many steps", ABBEY + "setup: [" + "draw: 0, ".repeat(99_000) + "]", "limit is");
    String tags = "cards:\n  c@:\n    tags: [" + "b,".repeat(490_000) + "]\n";
    TimedRun.Input including = TimedRun.pack(ABBEY + "include: [" + times(8, "f@.yaml,") + "]");
    trials.run(
        "pack: values in many files",
        including.and(TimedRun.files(8, "p/f@.yaml", tags)),
        "check p",
        "values");
    trials.run(
        "pack: PNG bomb", TimedRun.pack(ABBEY).and(Limits::hugePicture), "check p", "1024 pixels");
    trials.run("pack: endless", folder -> {}, "check /dev/zero", "8 MB");
  }

  private static void hugePicture(Path folder) throws IOException {
    Path art = Files.createDirectories(folder.resolve("p/art"));
    BufferedImage huge = new BufferedImage(20_000, 20_000, BufferedImage.TYPE_BYTE_BINARY);
    ImageIO.write(huge, "png", art.resolve("back.png").toFile());
  }

  private void loops() throws IOException, InterruptedException {
    String card = ABBEY + "cards:\n  echo:\n    copies: 20\n    ";
    pack("endless loop", card + "play: [{while: true, do: [draw: 0]}]", "in echo");
    pack("endless shuffling", card + "play: [{while: true, do: [shuffle: my.deck]}]", "in echo");
    pack(
        "endless creating",
        card + "play: [{while: true, do: [create: {card: echo, to: my.deck}]}]",
        "30,000");
    pack("endless ability", card + "play: [use-ability: this]", "in echo");
  }

  private void positions() throws IOException, InterruptedException {
    position("over 1 MB", "#".repeat(MB + 1), "1 MB");
    String inside = "# \u0416\npack:\n  - name: x\nplayer1: {deck: [";
    position("12 MB of cards", filled(12 * MB - 1, inside, "abbot,", "]}"), "values");
    position("64 MB of lines", "\n".repeat(SAVE), "1 MB");
    position("1 MB of cards", filled(MB, "player1: {deck: [", "abbot,", "]}"), "too many");
    String whole = "whole: true\nplayer1: {deck: [";
    position("1 MB of cards, whole", filled(MB, whole, "abbot,", "]}"), "30,000");
    position("29,000 cards", whole + "abbot,".repeat(29_000) + "]}", WORKS);
    position("1 MB of keys", times(100_000, "k@:\n"), "20,000");
    position(
        "1 MB of players", times(100_000, n -> "player" + "-".repeat(n % 2) + "1:\n"), "already");
    position("1 MB in one answer", filled(MB, "answers: [", "my ", "]"), "answer");
    trials.run("position: endless", folder -> {}, "show /dev/zero", "MB");
  }

  private void saves() throws IOException, InterruptedException {
    String tooLong = LargeInputs.save(760_000);
    String longest = tooLong.substring(0, tooLong.lastIndexOf('\n', SAVE - 1) + 1);
    String header = longest.substring(0, longest.indexOf('\n') + 1);
    String opening = "{\"quint\":\"save\",";
    save("over 64 MB", tooLong, WORKS);
    save("64 MB of events", longest, WORKS);
    trials.run("save: 64 MB replayed", TimedRun.file("f", longest), "replay f --tui", WORKS);
    trials.run(
        "save: 64 MB played on", TimedRun.file("f", longest), "play --tui --load f", "To go on");
    save("64 MB, not ASCII", "\uFEFF# \u0416\n" + longest.substring(0, SAVE - 200), WORKS);
    String event = "{\"event\":\"end-turn\",\"turn\":@,\"next\":\"player1\"}\n";
    save("64 MB of wrong events", header + times(1_250_000, event), "--at 0");
    save("64 MB of lines", filled(SAVE, header, "\n", ""), WORKS);
    save("64 MB in one event", filled(SAVE, header + "{\"event\":[", "{},", "{}]}"), "--at 0");
    save(
        "32 MB of lists in the header",
        filled(SAVE / 2, opening + "\"a\":[", "[],", "[]]}"),
        "limit");
    save(
        "32 MB of text in the header", filled(SAVE / 2, opening + "\"a\":\"", "x", "\"}"), "limit");
    save("32 MB deep", filled(SAVE / 2, opening + "\"a\":", "[", "}"), "limit");
    String layer = "{\"name\":\"x\",\"files\":{\"pack.yaml\":\"title: x\"}},";
    String layered = header.replace("\"pack\":[", "\"pack\":[" + layer.repeat(20_000));
    save("20,000 layers", layered, "limit");
  }

  private void pack(String name, String text, String words)
      throws IOException, InterruptedException {
    trials.run("pack: " + name, TimedRun.pack(text), "check p", words);
  }

  private void position(String name, String text, String words)
      throws IOException, InterruptedException {
    trials.run("position: " + name, TimedRun.file("f.yaml", text), "show f.yaml --json", words);
  }

  private void save(String name, String text, String words)
      throws IOException, InterruptedException {
    trials.run("save: " + name, TimedRun.file("f", text), "show f --json", words);
  }
}
