package dev.ferrolux.ingame.api;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.ferrolux.ingame.harness.InGame;
import java.lang.reflect.Field;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

@InGame
class WireTest {
    @Test
    void theShimAndTheNativeLibraryAgreeOnEveryNumber() throws ReflectiveOperationException {
        Set<String> inJava = new TreeSet<>();
        for (Class<?> record : Class.forName("dev.ferrolux.shim.jni.Wire").getClasses()) {
            for (Field constant : record.getFields()) {
                String name = constant.getName();
                String rustName =
                        name.endsWith("_AT") ? name.replaceFirst("_AT$", "").toLowerCase(Locale.ROOT) : name;
                inJava.add(record.getSimpleName() + "." + rustName + "=" + constant.getInt(null));
            }
        }
        String layout = (String) Class.forName("dev.ferrolux.shim.jni.NativeEngine")
                .getMethod("layout")
                .invoke(null);
        Set<String> inRust = layout.lines().collect(Collectors.toCollection(TreeSet::new));

        Set<String> agreed = inJava.stream().filter(inRust::contains).collect(Collectors.toSet());
        inJava.removeAll(agreed);
        inRust.removeAll(agreed);
        assertEquals(inRust, inJava, "wire.rs against Wire.java");
    }
}
