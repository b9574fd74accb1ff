package quint.bench.fuzz;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.zip.Deflater;
import quint.effects.BadInput;
import quint.effects.internal.PackPaths;
import quint.effects.internal.sheet.Workbook;
import quint.effects.internal.zip.Archive;
import quint.effects.internal.zip.ByteBudget;

/**
 * Reads a workbook. An input is the names and the XML of its parts, which are zipped here, since no
 * mutation of a zip would get past its checksums.
 */
public final class WorkbookFuzzer {
  private static final String BETWEEN = "\f";

  private WorkbookFuzzer() {}

  public static void fuzzerTestOneInput(byte[] input) {
    String[] pieces = new String(input, StandardCharsets.ISO_8859_1).split(BETWEEN, -1);
    Map<String, byte[]> parts = new TreeMap<>();
    for (int at = 1; at < pieces.length; at += 2) {
      parts.put(pieces[at - 1], pieces[at].getBytes(StandardCharsets.ISO_8859_1));
    }
    try {
      byte[] zip = Archive.write(parts, Deflater.NO_COMPRESSION);
      SheetFuzzer.compile(new Workbook("cards.xlsx", zip, budget()).csv("", budget()));
    } catch (BadInput refusal) {
      PackFuzzer.requireMessage(refusal);
    }
  }

  static String seed(Path workbook) throws IOException {
    Archive zip = new Archive(workbook.toString(), Files.readAllBytes(workbook), "no workbook");
    return zip.paths().stream()
        .filter(path -> !path.matches("docProps/.*|xl/theme/.*"))
        .map(path -> path + BETWEEN + new String(zip.read(path, budget()), StandardCharsets.UTF_8))
        .collect(Collectors.joining(BETWEEN));
  }

  private static ByteBudget budget() {
    return new ByteBudget(PackPaths.MAX_BYTES, PackPaths.LIMIT);
  }
}
