/* The table of key bindings. Each row has both the key's action and its text in the help panel. */
#pragma once

#include "live/session.h"

#include <stddef.h>
#include <stdint.h>

enum { BINDING_MAX_KEYS = 4 };

typedef enum { IN_EVERY_SCENE, WITH_CAMERA, WITHOUT_CAMERA, IN_KIOSK, OUTSIDE_KIOSK } BindingScope;

typedef struct {
    const char *label; /* the keys as the help shows them; NULL if this row is not listed */
    const char *help;
    void (*act)(Session *session, int direction);
    struct {
        uint32_t key;
        int direction;
    } keys[BINDING_MAX_KEYS];
    BindingScope scope;
} Binding;

extern const Binding bindings[];
extern const size_t binding_count;

/* Whether the binding is active in this run and scene. Under --once, keys may be type-ahead for the
 * shell, so no key may have a lasting effect. */
bool binding_is_offered(const Binding *binding, const Options *options, const Player *player);

/* Does what the key is bound to, if anything. */
void bindings_press(Session *session, uint32_t key);
