package quint.cli.internal.design;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import quint.art.internal.PackArt;
import quint.cli.CommandRunner;
import quint.effects.Pack;
import quint.effects.Packs;
import quint.engine.CardKind;
import quint.studio.internal.card.CardArt;
import quint.studio.internal.export.CardImages;

class ExportCommandTest {
  private static final String RULES =
      """
      format: 2
      turn: [end-game]
      goal: {highest: count(my.hand)}
      """;

  @TempDir Path folder;

  private Path pack(String yaml) throws IOException {
    Path pack = Files.createDirectory(folder.resolve("mine"));
    Files.writeString(pack.resolve("pack.yaml"), RULES + yaml);
    return pack;
  }

  static void paint(Path file, Color colour, int width, int height) throws IOException {
    BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
    Graphics2D pen = image.createGraphics();
    pen.setColor(colour);
    pen.fillRect(0, 0, width, height);
    Files.createDirectories(file.getParent());
    ImageIO.write(image, "png", file.toFile());
  }

  private CommandRunner.Result export(Object... args) {
    return new CommandRunner(folder)
        .run(Stream.concat(Stream.of("export"), Stream.of(args)).toArray());
  }

  private static Color middleOf(Path file) throws IOException {
    BufferedImage image = ImageIO.read(file.toFile());
    assertThat(List.of(image.getWidth(), image.getHeight())).containsExactly(750, 1050);
    return new Color(image.getRGB(375, 400));
  }

  @Test
  void eachCardIsAPictureWithItsArtInItsOwnColours() throws IOException {
    Path pack = pack("cards: {fox: {copies: 1}, owl: {name: Ann's Owl}, elk: {copies: 1}}");
    paint(pack.resolve("art/fox.png"), Color.ORANGE, 32, 32);
    paint(pack.resolve("art/owl.png"), Color.RED, 32, 32);
    paint(pack.resolve("print/Ann's Owl.PNG"), Color.CYAN, 4096, 600);
    paint(pack.resolve("print/elk.png"), Color.CYAN, 4097, 1);
    paint(pack.resolve("print/wolf.png"), Color.CYAN, 1, 1);
    paint(pack.resolve("print/back.png"), Color.MAGENTA, 250, 350);
    Path out = folder.resolve("out");

    assertThat(export(pack, "--to", "png", "--out", out).err())
        .hasLineCount(2)
        .contains("elk.png is not used: the picture is 4097x1", "no card has the id \"wolf\"");

    assertThat(out.toFile().list()).containsOnly("fox.png", "owl.png", "elk.png", "_back.png");
    assertThat(middleOf(out.resolve("fox.png"))).isEqualTo(Color.ORANGE);
    assertThat(new Color(ImageIO.read(out.resolve("owl.png").toFile()).getRGB(375, 600)))
        .isEqualTo(Color.CYAN);
    assertThat(middleOf(out.resolve("_back.png"))).isEqualTo(Color.MAGENTA);
  }

  @Test
  void aPngReplacesTheGridOfThePackThatIsExtended() throws IOException {
    Path pack = Files.createDirectory(folder.resolve("mine"));
    Files.writeString(pack.resolve("pack.yaml"), "extends: abbey");
    paint(pack.resolve("art/abbot.png"), Color.ORANGE, 20, 20);
    Pack loaded = new Packs().load(pack);
    CardKind abbot = loaded.rules().components().kind("abbot").orElseThrow();

    assertThat(new PackArt(loaded).portrait(abbot).width()).isEqualTo(20);
    try (CardImages images = new CardImages(new CardArt(loaded, pack.toString()), List.of(abbot))) {
      assertThat(new Color(images.front(abbot, 72).getRGB(90, 100))).isEqualTo(Color.ORANGE);
    }
  }

  @Test
  void picturesForPaperComeFromThePackThatIsExtendedAndFromAZip() throws IOException {
    Path base = pack("cards: {fox: {copies: 1}, owl: {copies: 1}}");
    paint(base.resolve("print/fox.png"), Color.RED, 8, 8);
    paint(base.resolve("print/owl.png"), Color.RED, 8, 8);
    Path variant = folder.resolve("variant");
    paint(variant.resolve("art/owl.png"), Color.BLUE, 8, 8);
    Files.writeString(variant.resolve("pack.yaml"), "format: 2\nextends: ../mine");
    Path zip = folder.resolve("sent/variant.zip");
    Path out = folder.resolve("out");

    export(variant, "--to", "zip", "--out", zip);
    assertThat(export(zip, "--to", "png", "--out", out).err()).isEmpty();

    assertThat(middleOf(out.resolve("fox.png"))).isEqualTo(Color.RED);
    assertThat(middleOf(out.resolve("owl.png"))).isEqualTo(Color.BLUE);
  }

  @Test
  void anExportIsReplacedButNobodysPaintingIs() throws IOException {
    Path pack = pack("cards: {fox: {copies: 1}}");
    Path art = pack.resolve("art");
    paint(art.resolve("fox.png"), Color.ORANGE, 32, 32);

    assertThat(export(pack, "--to", "png", "--out", art).err())
        .contains("fox.png exists and is not a picture that Quint exported");
    assertThat(art.toFile().list()).containsOnly("fox.png");

    Path out = folder.resolve("out");
    paint(out.resolve("fox.png"), Color.BLUE, 1, 1);
    assertThat(export(pack, "--to", "png", "--out", out, "--force").err()).isEmpty();
    paint(art.resolve("fox.png"), Color.GREEN, 32, 32);
    assertThat(export(pack, "--to", "png", "--out", out).err()).isEmpty();
    assertThat(middleOf(out.resolve("fox.png"))).isEqualTo(Color.GREEN);
  }

  @Test
  void aTabletopHasEveryStackAndEachCardPointsAtItsPicture() throws IOException {
    String many =
        IntStream.range(0, 39)
            .mapToObj("  c%d: {copies: 1}\n"::formatted)
            .collect(Collectors.joining());
    Path pack =
        pack(
            "cards:\n"
                + many
                + "  fox: {name: \"[b]Fox\", copies: 2, supply: 3}\n  owl: {supply: 1}\n");
    paint(pack.resolve("art/c38.png"), Color.RED, 32, 32);
    paint(pack.resolve("art/owl.png"), Color.GREEN, 32, 32);
    paint(pack.resolve("print/back.png"), Color.MAGENTA, 250, 350);
    Path out = folder.resolve("my table");

    assertThat(export(pack, "--to", "tts", "--out", out).out()).contains("86 cards in 4 stacks");

    JsonNode stacks =
        new ObjectMapper().readTree(out.resolve("mine.json").toFile()).get("ObjectStates");
    assertThat(stacks)
        .map(stack -> stack.get("Nickname").asText() + " " + stack.path("DeckIDs").size())
        .containsExactly(
            "Player 1's deck 41", "Player 2's deck 41", "The supply of (b)Fox 3", "Owl 0");
    assertThat(stacks)
        .map(stack -> stack.at("/Transform/rotZ").asInt())
        .containsExactly(180, 180, 0, 0);
    JsonNode deck = stacks.get(0);
    assertThat(deck.get("ContainedObjects").findValues("CardID"))
        .containsExactlyElementsOf(deck.get("DeckIDs"))
        .map(JsonNode::asInt)
        .startsWith(100, 101)
        .endsWith(138, 200, 200);
    assertThat(slot(deck, 138, 139)).containsExactly(Color.RED, Color.MAGENTA);
    assertThat(stacks.get(3).get("CardID").asInt()).isEqualTo(201);
    assertThat(slot(stacks.get(3), 201, 203)).containsExactly(Color.GREEN, Color.MAGENTA);
  }

  /** The colours in the middle of some cards of one sheet, which is cut as the game cuts it. */
  private static List<Color> slot(JsonNode object, int... ids) throws IOException {
    JsonNode sheet = object.get("CustomDeck").get(String.valueOf(ids[0] / 100));
    BufferedImage image = ImageIO.read(Path.of(sheet.get("FaceURL").asText()).toFile());
    int columns = sheet.get("NumWidth").asInt();
    assertThat(Path.of(sheet.get("BackURL").asText())).isAbsolute().exists();
    assertThat(image.getWidth()).isEqualTo(500 * columns).isLessThan(4096);
    assertThat(image.getHeight()).isEqualTo(700 * sheet.get("NumHeight").asInt()).isLessThan(4096);
    return IntStream.of(ids)
        .map(id -> id % 100)
        .mapToObj(
            slot -> new Color(image.getRGB(slot % columns * 500 + 250, slot / columns * 700 + 350)))
        .toList();
  }

  @Test
  void aTabletopCanPointAtAWebFolderAndBeExportedAgain() throws IOException {
    Path pack = pack("cards: {fox: {copies: 2}}");
    Path file = folder.resolve("my set.json");
    export(pack, "--to", "tts", "--out", file);

    assertThat(export(pack, "--to", "tts", "--out", file, "--url", "https://example.org/v2").err())
        .isEmpty();

    assertThat(new ObjectMapper().readTree(file.toFile()).findValuesAsText("FaceURL"))
        .containsOnly("https://example.org/v2/my%20set-sheet-1.png");
    assertThat(folder.resolve("my set-sheet-1.png")).exists();
    assertThat(export(pack, "--to", "tts", "--out", file, "--url", "v2").err())
        .contains("starts with https://");
  }
}
