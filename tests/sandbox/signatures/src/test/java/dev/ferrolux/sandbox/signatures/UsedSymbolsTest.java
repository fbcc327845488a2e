package dev.ferrolux.sandbox.signatures;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Set;
import java.util.function.IntSupplier;
import net.minecraft.client.DeltaTracker;
import net.minecraft.client.renderer.GameRenderer;
import net.minecraft.core.BlockPos;
import net.minecraft.core.Vec3i;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.spongepowered.asm.mixin.Mixin;
import org.spongepowered.asm.mixin.Overwrite;
import org.spongepowered.asm.mixin.Shadow;
import org.spongepowered.asm.mixin.injection.At;
import org.spongepowered.asm.mixin.injection.Inject;

class UsedSymbolsTest {
    static class Caller {
        IntSupplier height(Vec3i unused) {
            return BlockPos.ZERO::getY;
        }

        DeltaTracker clock() {
            return frozen -> 0;
        }
    }

    static class Subclass extends Vec3i {
        Subclass() {
            super(0, 0, 0);
        }

        @Override
        public int getX() {
            return getZ();
        }
    }

    @Mixin(GameRenderer.class)
    static class Hook {
        @Shadow
        private int frames;

        @Inject(
                method = "render()V",
                at = {@At("HEAD"), @At(value = "INVOKE", target = "La/B;run(La/C;)V")})
        private void hook() {}
    }

    @Mixin(GameRenderer.class)
    static class BareSelector {
        @Inject(method = "render", at = @At("HEAD"))
        private void hook() {}
    }

    @Mixin(GameRenderer.class)
    static class FieldPoint {
        @Inject(method = "render()V", at = @At("FIELD"))
        private void hook() {}
    }

    @Mixin(GameRenderer.class)
    static class Overwriter {
        @Overwrite
        public void render() {}
    }

    @Test
    void findsFieldsLambdasMethodReferencesAndSubtyping() throws IOException {
        assertUses(Caller.class, """
                interface net/minecraft/client/DeltaTracker
                member net/minecraft/client/DeltaTracker.getGameTimeDeltaPartialTick(Z)F
                class net/minecraft/core/BlockPos
                extends net/minecraft/core/BlockPos net/minecraft/core/Vec3i
                static net/minecraft/core/BlockPos.ZERO:Lnet/minecraft/core/BlockPos;
                class net/minecraft/core/Vec3i
                member net/minecraft/core/Vec3i.getY()I
                """);
    }

    @Test
    void findsOverriddenAndInheritedMembers() throws IOException {
        assertUses(Subclass.class, """
                class net/minecraft/core/Vec3i
                member net/minecraft/core/Vec3i.<init>(III)V
                member net/minecraft/core/Vec3i.getX()I
                member net/minecraft/core/Vec3i.getZ()I
                """);
    }

    @Test
    void findsWhatOnlyMixinAnnotationsName() throws IOException {
        assertUses(Hook.class, """
                class net/minecraft/client/renderer/GameRenderer
                target net/minecraft/client/renderer/GameRenderer.frames:I
                target net/minecraft/client/renderer/GameRenderer.render()V
                calls net/minecraft/client/renderer/GameRenderer.render()V a/B.run(La/C;)V
                """);
    }

    @ParameterizedTest
    @ValueSource(classes = {BareSelector.class, FieldPoint.class, Overwriter.class})
    void refusesAMixinThatItCannotCheck(Class<?> mixin) {
        String message = assertThrows(IllegalArgumentException.class, () -> symbolsOf(mixin))
                .getMessage();
        assertTrue(message.contains(mixin.getSimpleName() + ": cannot check"), message);
    }

    private static void assertUses(Class<?> type, String rows) throws IOException {
        assertEquals(rows.lines().map(Symbol::parse).toList(), List.copyOf(symbolsOf(type)));
    }

    private static Set<Symbol> symbolsOf(Class<?> type) throws IOException {
        try (InputStream in = type.getResourceAsStream("/" + type.getName().replace('.', '/') + ".class")) {
            return UsedSymbols.inClasses(List.of(in.readAllBytes()));
        }
    }
}
