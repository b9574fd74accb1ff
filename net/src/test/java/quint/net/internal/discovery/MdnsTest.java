package quint.net.internal.discovery;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** What goes over a cable is checked by scripts/lan-demo. */
final class MdnsTest {
  @Test
  void aSearchAsksTenMoreTimesInItsFirstHour() {
    int looksInAnHour = 1200;
    assertThat(IntStream.rangeClosed(1, looksInAnHour).filter(Mdns::isQueryDue))
        .containsExactly(1, 3, 7, 15, 31, 63, 127, 255, 511, 1023);
  }
}
