// The words in which a part of a page speaks. They are English unless a review around it has its own.

import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { Speech } from "./speech";

export const Spoken = createContext(new Speech());

export const useSpeech = (): Speech => useContext(Spoken);
