import { createSlice, type PayloadAction } from "@reduxjs/toolkit";
import type { Announcement, Player, Refusal, Rights, Welcome } from "../protocol.gen";

interface HallState {
  link: "connecting" | "live" | "reconnecting";
  /** Why the link is down, if that is known. */
  cause: Refusal | null;
  welcome: Welcome | null;
  /** The hall now serves another web client than this one. */
  outdated: boolean;
  rights: Rights;
  announcement?: Announcement;
}

const initialState: HallState = {
  link: "connecting",
  cause: null,
  welcome: null,
  outdated: false,
  rights: {},
};

export const hallSlice = createSlice({
  name: "hall",
  initialState,
  reducers: {
    welcomed(state, { payload }: PayloadAction<Welcome>) {
      if (state.welcome && state.welcome.build !== payload.build) state.outdated = true;
      state.link = "live";
      state.cause = null;
      state.welcome = payload;
    },
    rightsChanged(state, { payload }: PayloadAction<Rights>) {
      state.rights = payload;
    },
    announced(state, { payload }: PayloadAction<Announcement | undefined>) {
      state.announcement = payload;
    },
    linkLost(state, { payload }: PayloadAction<Refusal | null>) {
      state.link = "reconnecting";
      state.cause = payload;
    },
    renamed(state, { payload }: PayloadAction<Player>) {
      if (state.welcome) state.welcome.player = payload;
    },
  },
});

export const { welcomed, linkLost, renamed, rightsChanged, announced } = hallSlice.actions;
