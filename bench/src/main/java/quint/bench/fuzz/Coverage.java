package quint.bench.fuzz;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jacoco.core.analysis.Analyzer;
import org.jacoco.core.analysis.CoverageBuilder;
import org.jacoco.core.analysis.ICounter;
import org.jacoco.core.analysis.ISourceFileCoverage;
import org.jacoco.core.tools.ExecFileLoader;

/**
 * The lines that JaCoCo's agent has seen run. Jazzer 0.30's own {@code --coverage_report} can't be
 * used: it numbers each new block of its counters from 0, and so credits the classes that are
 * loaded late, as the interpreter is, to those that were loaded first.
 */
final class Coverage {
  private static final String RECORD = "jacoco.exec";

  private final SortedMap<String, ICounter> byFile = new TreeMap<>();

  /** Reads what a process with {@link #agent} has left. */
  Coverage() throws IOException {
    ExecFileLoader record = new ExecFileLoader();
    record.load(new File(RECORD));
    CoverageBuilder found = new CoverageBuilder();
    Analyzer analyzer = new Analyzer(record.getExecutionDataStore(), found);
    for (File entry :
        classPath()
            .filter(file -> file.isDirectory() || file.getName().startsWith("quint"))
            .toList()) {
      analyzer.analyzeAll(entry);
    }
    for (ISourceFileCoverage file : found.getSourceFiles()) {
      byFile.put(file.getPackageName() + "/" + file.getName(), file.getLineCounter());
    }
  }

  /** The option that has a Java process record what it runs. */
  static String agent() {
    File jar =
        classPath()
            .filter(file -> file.getName().startsWith("org.jacoco.agent"))
            .findFirst()
            .orElseThrow();
    return "-javaagent:" + jar + "=includes=quint.*,append=false,destfile=" + RECORD;
  }

  /** Returns whether the run has reached both its reader and the interpreter. */
  boolean print(Target target) throws IOException {
    Files.write(
        Path.of("coverage.txt"),
        byFile.entrySet().stream()
            .map(
                file ->
                    file.getKey()
                        + " "
                        + file.getValue().getCoveredCount()
                        + "/"
                        + file.getValue().getTotalCount())
            .toList());
    System.out.println("Lines that the corpus runs (coverage.txt has each file):");
    int reader = print("the reader", target.reader());
    int interpreter = print("Interpreter", "Interpreter");
    print("the steps", "effects/internal/steps/.*");
    print("engine.internal", "engine/internal/.*");
    return reader > 0 && interpreter > 0;
  }

  private int print(String label, String files) {
    List<ICounter> lines =
        byFile.entrySet().stream()
            .filter(file -> file.getKey().matches(".*/(" + files + ")\\.java"))
            .map(Map.Entry::getValue)
            .toList();
    int covered = lines.stream().mapToInt(ICounter::getCoveredCount).sum();
    int all = lines.stream().mapToInt(ICounter::getTotalCount).sum();
    System.out.printf(
        Locale.ROOT, "  %-16s %5d of %5d  %3.0f%%%n", label, covered, all, 100.0 * covered / all);
    return covered;
  }

  private static Stream<File> classPath() {
    return Stream.of(System.getProperty("java.class.path").split(File.pathSeparator, -1))
        .map(File::new);
  }
}
