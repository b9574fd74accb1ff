package quint.saves.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class UserFolderTest {
  @ParameterizedTest
  @CsvSource({
    "Linux,      APPDATA,       /roaming, /ann/.local/share/quint",
    "Linux,      XDG_DATA_HOME, /data,    /data/quint",
    "FreeBSD,    XDG_DATA_HOME, '',       /ann/.local/share/quint",
    "Mac OS X,   XDG_DATA_HOME, /data,    /ann/Library/Application Support/Quint",
    "Windows 11, APPDATA,       /roaming, /roaming/Quint/data",
    "Windows 11, XDG_DATA_HOME, /data,    /ann/AppData/Roaming/Quint/data",
    "Windows 11, QUINT_HOME,    /mine,    /mine",
    "Linux,      QUINT_HOME,    ' ',      /ann/.local/share/quint"
  })
  void isWhereTheManualSays(String system, String variable, String value, Path folder) {
    assertThat(UserFolder.locate(Map.of(variable, value), system, "/ann")).isEqualTo(folder);
  }
}
