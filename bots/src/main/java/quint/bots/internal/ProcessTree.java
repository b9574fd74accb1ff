package quint.bots.internal;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import quint.effects.internal.yaml.Names;
import quint.engine.Refusal;
import quint.engine.internal.Daemons;

/**
 * A process and all that it starts. On Linux it is given a session of its own, which Ctrl-C at the
 * terminal doesn't reach, and by which its children are found even after it has died.
 */
final class ProcessTree {
  private static final Optional<Path> SETSID =
      Stream.of(Path.of("/usr/bin/setsid"), Path.of("/bin/setsid"))
          .filter(path -> Files.isExecutable(path) && Files.exists(Path.of("/proc/self/stat")))
          .findFirst();

  /** A child may start another while it is being stopped, so they are looked for again. */
  private static final int MOST_SWEEPS = 50;

  private final Process process;
  private final Set<ProcessHandle> descendants = ConcurrentHashMap.newKeySet();
  private final CompletableFuture<Void> swept = new CompletableFuture<>();

  ProcessTree(List<String> words) throws IOException {
    process =
        new ProcessBuilder(
                Stream.concat(SETSID.stream().map(Path::toString), words.stream()).toList())
            .start();
    Daemons.named("bot-exit").newThread(this::sweepAtExit).start();
  }

  /** Behind {@code setsid}, a missing program would look like one that has crashed. */
  static void requireProgram(String name) {
    Stream<File> candidates =
        name.contains("/")
            ? Stream.of(new File(name))
            : Stream.of(System.getenv().getOrDefault("PATH", "/bin:/usr/bin").split(":", -1))
                .map(folder -> new File(folder.isEmpty() ? "." : folder, name));
    if (SETSID.isPresent()
        && (name.startsWith("-")
            || candidates.noneMatch(file -> file.isFile() && file.canExecute()))) {
      throw new Refusal(
          "there is no program "
              + Names.quote(name)
              + " to run"
              + (new File(name).isFile()
                  ? ". For that file, name what runs it, as in \"bot:python3 mine.py\", or give an executable's path, as in bot:./mine"
                  : ""));
    }
  }

  Process process() {
    return process;
  }

  /** Notes its descendants while it is alive to be asked for them. */
  void survey() {
    if (process.isAlive()) {
      process.descendants().forEach(descendants::add);
    }
  }

  void kill() {
    survey();
    process.toHandle().destroyForcibly();
    swept.copy().completeOnTimeout(null, 5, TimeUnit.SECONDS).join();
  }

  /** It is done at once and only then, since an empty session's number may go to a stranger. */
  private void sweepAtExit() {
    try {
      process.waitFor();
      descendants.forEach(ProcessHandle::destroyForcibly);
      for (int sweep = 0; SETSID.isPresent() && sweep < MOST_SWEEPS; sweep++) {
        List<ProcessHandle> left =
            ProcessHandle.allProcesses().filter(this::runsInItsSession).toList();
        if (left.isEmpty()) {
          break;
        }
        left.forEach(ProcessHandle::destroyForcibly);
        Thread.sleep(5);
      }
    } catch (InterruptedException never) {
      Thread.currentThread().interrupt();
    } finally {
      swept.complete(null);
    }
  }

  /**
   * After the name in brackets, {@code stat} has the state, the parent, the group and the session.
   */
  private boolean runsInItsSession(ProcessHandle other) {
    try {
      String stat =
          Files.readString(Path.of("/proc/" + other.pid() + "/stat"), StandardCharsets.ISO_8859_1);
      String[] fields = stat.substring(stat.lastIndexOf(')') + 1).strip().split(" ", 5);
      return fields.length == 5
          && !fields[0].equals("Z")
          && fields[3].equals(Long.toString(process.pid()));
    } catch (IOException gone) {
      return false;
    }
  }
}
