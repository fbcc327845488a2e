package net.minecraft.client.sounds;

import java.util.ArrayList;
import java.util.List;
import net.minecraft.client.resources.sounds.SoundInstance;

/** Makes no sound, and remembers what it was asked for. */
public class SoundManager {
    private final List<SoundInstance> played = new ArrayList<>();

    public SoundEngine.PlayResult play(SoundInstance sound) {
        played.add(sound);
        return SoundEngine.PlayResult.STARTED;
    }

    public List<SoundInstance> takePlayed() {
        List<SoundInstance> taken = List.copyOf(played);
        played.clear();
        return taken;
    }
}
