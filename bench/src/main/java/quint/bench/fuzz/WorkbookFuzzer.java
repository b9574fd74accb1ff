package quint.bench.fuzz;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.zip.Deflater;
import quint.effects.internal.PackPaths;
import quint.effects.internal.sheet.Workbook;
import quint.effects.internal.zip.Archive;
import quint.effects.internal.zip.ByteBudget;

/**
 * Reads a workbook. An input is the names and the XML of its parts, which are zipped here, since no
 * mutation of a zip would get past its checksums.
 */
final class WorkbookFuzzer {

  private WorkbookFuzzer() {}

  static void test(byte[] input) {
    String[] pieces = new String(input, StandardCharsets.ISO_8859_1).split(Fuzzing.BETWEEN, -1);
    Map<String, byte[]> parts = new TreeMap<>();
    for (int at = 1; at < pieces.length; at += 2) {
      parts.put(pieces[at - 1], pieces[at].getBytes(StandardCharsets.ISO_8859_1));
    }
    Fuzzing.read(
            () ->
                new Workbook("cards.xlsx", Archive.write(parts, Deflater.NO_COMPRESSION), budget())
                    .csv("", budget()))
        .ifPresent(SheetFuzzer::include);
  }

  static List<byte[]> seeds(Path root) throws IOException {
    Path workbook = root.resolve("effects/src/test/resources/cards.xlsx");
    Archive zip = new Archive(workbook.toString(), Files.readAllBytes(workbook), "no workbook");
    return List.of(
        Fuzzing.bytes(
            zip.paths().stream()
                .filter(path -> !path.matches("docProps/.*|xl/theme/.*"))
                .map(path -> path + Fuzzing.BETWEEN + Fuzzing.text(zip.read(path, budget())))
                .collect(Collectors.joining(Fuzzing.BETWEEN))));
  }

  private static ByteBudget budget() {
    return new ByteBudget(PackPaths.MAX_BYTES, PackPaths.LIMIT);
  }
}
