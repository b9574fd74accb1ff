package quint.bench.input;

import static quint.bench.TimedRun.file;
import static quint.bench.TimedRun.pack;
import static quint.bench.input.LargeInputs.SMALL;
import static quint.bench.input.LargeInputs.filled;
import static quint.bench.input.LargeInputs.times;
import static quint.bench.input.Trials.MB;
import static quint.bench.input.Trials.WORKS;

import java.awt.Transparency;
import java.awt.color.ColorSpace;
import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import java.awt.image.ComponentColorModel;
import java.awt.image.DataBuffer;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import javax.imageio.ImageIO;
import quint.bench.TimedRun.Input;

/** The limits on sheets, workbooks, zips and pictures for paper. */
record FileLimits(Trials trials) {
  private static final String SHOW = "show f.yaml --json";
  private static final String OWL = SMALL + "cards: {owl: {}}\n";
  private static final String HEADING =
      "<row r='1'><c r='A1' t='str'><v>id</v></c></row><row r='2'><c r='A2' t='str'><v>owl</v></c></row>";

  /** One of a zip's files, whose text comes so many times. */
  private record Part(String path, String text, int times) {
    Part(String path, String text) {
      this(path, text, 1);
    }
  }

  void run() throws IOException, InterruptedException {
    sheets();
    workbooks();
    zips();
    trials.bothSides(
        "print: %,d pixels, 16 bits",
        4_096,
        side -> pack(OWL).and(folder -> paint(folder, side)),
        "export p --to png --out o",
        "4096 pixels");
    trials.run(
        "print: over 32 MB",
        pack(OWL).and(folder -> file("p/print/owl.png", "x".repeat(32 * MB + 1)).writeIn(folder)),
        "export p --to png --out o",
        "32 MB");
  }

  private void sheets() throws IOException, InterruptedException {
    trials.bothSides(
        "sheet: %,d columns",
        1_000,
        n -> sheet("id" + times(n - 1, ",n@") + "\nowl" + ",1".repeat(n - 1)),
        SHOW,
        "1,000");
    trials.bothSides(
        "sheet: %,d rows of 1,000 cells",
        1_000,
        n -> sheet("id" + ",".repeat(999) + times(n - 1, "\nc@" + ",".repeat(999))),
        SHOW,
        "a million");
    trials.bothSides(
        "sheet: %,d cards of 98 numbers",
        5_000,
        n -> sheet("id" + times(98, ",n@") + times(n, "\nc@" + ",@".repeat(98))),
        SHOW,
        "5,000 kinds");
    trials.run(
        "sheet: a million values",
        sheet("id" + times(198, ",n@") + times(5_000, "\nc@" + ",1".repeat(198))),
        SHOW,
        "500,000 values");
    trials.run(
        "sheet: 8 MB in one cell",
        sheet(filled(8 * MB - 100, "id,text\nowl,", "x ", "")),
        SHOW,
        WORKS);
    trials.run(
        "sheet: 8 MB in an open quote",
        sheet(filled(8 * MB - 100, "id,text\nowl,\"", "x", "")),
        SHOW,
        "never closed");
  }

  private void workbooks() throws IOException, InterruptedException {
    trials.bothSides("workbook: %d tabs", 50, n -> workbook(n, ""), SHOW, "too many tabs");
    trials.bothSides(
        "workbook: %,d rows",
        50_000,
        n ->
            workbook(
                1,
                times(
                    n - 2,
                    at -> "<row r='%d'><c r='A%<d' t='str'><v>#</v></c></row>".formatted(at + 3))),
        SHOW,
        "50,000 rows");
    trials.bothSides(
        "workbook: %,d of the widest rows",
        1_220,
        n -> workbook(1, times(n, at -> "<row r='%d'><c r='XFD%<d'/></row>".formatted(at + 3))),
        SHOW,
        "20 million");
    String row = "<row>" + "<c/>".repeat(16_000) + "</row>";
    trials.bothSides(
        "workbook: %d MB unpacked",
        15, n -> workbook(1, row.repeat((n * MB + MB / 2) / row.length())), SHOW, "16 MB");
    trials.run(
        "workbook: 15 MB of strings",
        workbook(
            1,
            "",
            new Part(
                "xl/sharedStrings.xml", filled(15 * MB, "<sst>", "<si><t>a</t></si>", "</sst>"))),
        SHOW,
        WORKS);
    trials.run(
        "workbook: 512 MB unpacked",
        workbook(1, "", new Part("xl/sharedStrings.xml", " ".repeat(MB), 512)),
        SHOW,
        "16 MB");
    trials.run(
        "workbook: one string, 1 GB of uses",
        workbook(
            1,
            times(
                32_000, at -> "<row r='%d'><c r='A%<d' t='s'><v>0</v></c></row>".formatted(at + 3)),
            new Part(
                "xl/sharedStrings.xml", "<sst><si><t>" + "x".repeat(32_000) + "</t></si></sst>")),
        SHOW,
        "8 MB");
  }

  private void zips() throws IOException, InterruptedException {
    Part main = new Part("p/pack.yaml", OWL);
    trials.bothSides(
        "zip: %,d files",
        10_000,
        n ->
            zipped(
                Stream.concat(
                    Stream.of(main),
                    IntStream.range(1, n).mapToObj(at -> new Part("p/art/" + at + ".txt", "#")))),
        SHOW,
        "10,000");
    trials.bothSides(
        "zip: %d MB",
        31,
        n -> zipped(Stream.of(main, new Part("p/print/owl.png", noise(), n * 10 + 5))),
        SHOW,
        "32 MB");
    trials.bothSides(
        "zip: %,d bytes of pack",
        8 * MB,
        n -> zipped(Stream.of(new Part("p/pack.yaml", filled(n, OWL, "\n", "")))),
        SHOW,
        "8 MB");
    trials.run(
        "zip: 512 MB of pack",
        zipped(Stream.of(main, new Part("p/art/owl.txt", "#".repeat(MB), 512))),
        SHOW,
        "8 MB");
    trials.bothSides(
        "zip: %d packs in a row",
        16,
        n ->
            zipped(
                IntStream.range(0, n)
                    .mapToObj(
                        at ->
                            new Part(
                                "p" + at + "/pack.yaml",
                                at == 0 ? OWL : "format: 2\nextends: ../p" + (at - 1)))),
        SHOW,
        "16 in all");
    String scenario = "- {name: s, given: {}, expect: {prompt: {answers: [yes, no]}}}\n";
    trials.bothSides(
        "zip: %,d bytes of tests",
        12 * MB,
        n -> zipped(Stream.of(main, new Part("p/tests/t.yaml", filled(n, scenario, "\n", "")))),
        "test p.zip",
        "12 MB");
  }

  private static Input sheet(String csv) {
    return including("cards.csv").and(file("p/cards.csv", csv));
  }

  private static Input including(String sheet) {
    return pack(SMALL + "include: " + sheet).and(file("f.yaml", "pack: p"));
  }

  /** Its first tab has a card, and then these rows. */
  private static Input workbook(int tabs, String rows, Part... more) {
    String kind = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
    List<Part> parts = new ArrayList<>(List.of(more));
    parts.add(
        new Part(
            "[Content_Types].xml",
            "<Types><Override PartName='/xl/sharedStrings.xml' ContentType='application/vnd.openxmlformats-officedocument.spreadsheetml.sharedStrings+xml'/></Types>"));
    parts.add(
        new Part(
            "xl/workbook.xml",
            "<workbook xmlns:r='"
                + kind
                + "'><sheets>"
                + times(tabs, "<sheet name='t@' sheetId='@' r:id='r@'/>")
                + "</sheets></workbook>"));
    parts.add(
        new Part(
            "xl/_rels/workbook.xml.rels",
            "<Relationships>"
                + times(tabs, "<Relationship Id='r@' Target='worksheets/s@.xml'/>")
                + "</Relationships>"));
    IntStream.range(0, tabs)
        .forEach(
            tab ->
                parts.add(
                    new Part(
                        "xl/worksheets/s" + tab + ".xml",
                        "<worksheet><sheetData>"
                            + (tab == 0 ? HEADING + rows : "")
                            + "</sheetData></worksheet>")));
    return including("cards.xlsx").and(zip("p/cards.xlsx", parts));
  }

  private static Input zipped(Stream<Part> parts) {
    return zip("p.zip", parts.toList()).and(file("f.yaml", "pack: p.zip"));
  }

  private static Input zip(String name, List<Part> parts) {
    return folder -> {
      try (ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(folder.resolve(name)))) {
        for (Part part : parts) {
          out.putNextEntry(new ZipEntry(part.path()));
          byte[] bytes = part.text().getBytes(StandardCharsets.ISO_8859_1);
          for (int written = 0; written < part.times(); written++) {
            out.write(bytes);
          }
        }
      }
    };
  }

  /** A tenth of a megabyte that a zip can't shorten, even if it is repeated. */
  private static String noise() {
    byte[] bytes = new byte[MB / 10];
    new Random(1).nextBytes(bytes);
    return new String(bytes, StandardCharsets.ISO_8859_1);
  }

  /** As a paint program may save it, with 16 bits for each colour and for opacity. */
  private static void paint(Path folder, int side) throws IOException {
    ColorModel deep =
        new ComponentColorModel(
            ColorSpace.getInstance(ColorSpace.CS_sRGB),
            true,
            false,
            Transparency.TRANSLUCENT,
            DataBuffer.TYPE_USHORT);
    ImageIO.write(
        new BufferedImage(deep, deep.createCompatibleWritableRaster(side, side), false, null),
        "png",
        Files.createDirectories(folder.resolve("p/print")).resolve("owl.png").toFile());
  }
}
