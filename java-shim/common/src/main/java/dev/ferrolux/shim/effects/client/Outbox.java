package dev.ferrolux.shim.effects.client;

import java.util.List;
import net.minecraft.client.Minecraft;
import net.minecraft.client.multiplayer.ClientLevel;
import net.minecraft.client.resources.sounds.SimpleSoundInstance;
import net.minecraft.resources.Identifier;
import net.minecraft.sounds.SoundEvent;
import net.minecraft.sounds.SoundSource;

/** The engine's news: {@code Outbox} in {@code native/effects/src/playback/outbox.rs}. {@code needs} is null if unchanged. */
record Outbox(List<String> warnings, List<Sound> sounds, Needs needs) {
    record Needs(boolean frames, boolean lights, boolean entities, List<Texture> textures) {
        static final Needs NONE = new Needs(false, false, false, List.of());
    }

    /** @param atlas null if {@code id} is the path of a PNG file */
    record Texture(String atlas, String id) {}

    /** @param position a block, or null to play it like a sound of the interface */
    record Sound(String id, float volume, float pitch, int[] position) {
        void play(ClientLevel level) {
            SoundEvent event = SoundEvent.createVariableRangeEvent(Identifier.parse(id));
            if (position == null) {
                Minecraft.getInstance().getSoundManager().play(SimpleSoundInstance.forUI(event, pitch, volume));
            } else if (level != null) {
                double middle = 0.5;
                level.playLocalSound(
                        position[0] + middle,
                        position[1] + middle,
                        position[2] + middle,
                        event,
                        SoundSource.BLOCKS,
                        volume,
                        pitch,
                        false);
            }
        }
    }
}
