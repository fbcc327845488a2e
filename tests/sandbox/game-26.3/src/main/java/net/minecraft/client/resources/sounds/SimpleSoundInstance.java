package net.minecraft.client.resources.sounds;

import net.minecraft.sounds.SoundEvent;
import net.minecraft.sounds.SoundSource;
import net.minecraft.world.phys.Vec3;

/** {@code position} is null for a sound of the interface. */
public record SimpleSoundInstance(SoundEvent event, SoundSource source, float volume, float pitch, Vec3 position)
        implements SoundInstance {
    public static SimpleSoundInstance forUI(SoundEvent event, float pitch, float volume) {
        return new SimpleSoundInstance(event, SoundSource.UI, volume, pitch, null);
    }
}
