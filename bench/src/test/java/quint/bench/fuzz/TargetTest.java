package quint.bench.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Seeds are made from the steps, the manual and the packs, so a change to those can break them. */
@Tag("slow")
class TargetTest {

  static Stream<String> targets() {
    return Target.ALL.keySet().stream().filter(name -> !name.equals(Target.WIRE));
  }

  @ParameterizedTest
  @MethodSource("targets")
  void everySeedCanBeMadeAndIsNoFinding(String name) throws Exception {
    Target target = Target.ALL.get(name);
    List<byte[]> seeds = target.seeds().in(Path.of(".."));
    assertThat(seeds).isNotEmpty();
    for (byte[] seed : seeds) {
      target.fuzzer().test(seed);
    }
  }
}
