# make gallery    record every scene, for docs/gallery.md and the README's animation
# make gallery GALLERY_SCENES='fire rain'    only these stills, and any picture that is missing

GALLERY_SCENES ?=
GALLERY_SEED ?= 7
GALLERY_SIZE ?= 116x30
# SCENE:SECONDS, for the stills that are not to be taken at 3 seconds.
GALLERY_MOMENTS ?= fireworks:10.5 explosion:3.1 bouquet:12 shatter:2.4 assemble:4.6 \
	pour:1.7 decrypt:1.95 ignite:1.6 burn:2.1 crumble:2.15 blow:1.95 \
	starfield:0.5 storm:0.1 hourglass:7 settle:8 water:9 galaxy:7 slime:10 demo:0.5 \
	laser:1.4 blackhole:1.2 gather:1.6 wave:0.45 spectrum:3.25
# SCENE:OPTION. No still may depend on this machine's counters, so these scenes are given values to show.
GALLERY_OPTIONS ?= system:--follow=none \
	system:--set=cpu_value.area=23%,22% system:--set=cpu_value.readout=50% \
	system:--set=memory_value.readout=50% system:--set=network_value.readout=640 \
	system:--set=network_unit.readout=kB/s \
	tank:--follow=memory tank:--set=fill=0.62 tank:--set=inflow=1 tank:--set=level.readout=62%
# Shown in each glyph set.
GALLERY_SPECIMEN ?= campfire

.PHONY: gallery

gallery: all
	@SEED='$(GALLERY_SEED)' SIZE='$(GALLERY_SIZE)' MOMENTS='$(GALLERY_MOMENTS)' \
		OPTIONS='$(GALLERY_OPTIONS)' SPECIMEN='$(GALLERY_SPECIMEN)' SCENES='$(GALLERY_SCENES)' \
		tools/gallery.sh $(BUILD)/cinders $(BUILD)/gallery docs
