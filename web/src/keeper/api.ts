import { post, request } from "../api.ts";
import type {
  Book,
  Change,
  EntryLine,
  KeeperLink,
  KeptEvening,
  KeptListing,
  NewEvening,
} from "../protocol.ts";

export type Entry = Book["entry"];
export type Edit = Change["edit"];

export const startKeeping = (wanted: NewEvening) => post<KeeperLink>("/api/kept", wanted);

export const listKept = (before?: number) =>
  request<KeptListing[]>(before ? `/api/kept?before=${before}` : "/api/kept");

/** Null if nothing has changed since the `known` stamp. */
export const readKept = (id: string, key: string, known = "") =>
  request<KeptEvening | null>(`/api/kept/${id}?known=${known}`, { headers: { "Keeper-Key": key } });

export const editKept = (id: string, key: string, change: Change) =>
  request<KeptEvening>(`/api/kept/${id}/edits`, {
    method: "POST",
    headers: { "Content-Type": "application/json", "Keeper-Key": key },
    body: JSON.stringify(change),
  });

export const previewEntry = (id: string, edit: Book) =>
  post<EntryLine>(`/api/kept/${id}/preview`, edit);

export const keptAddress = (id: string, key?: string) => `/keeper/${id}${key ? `#${key}` : ""}`;

export const csvAddress = (id: string) => `/api/kept/${id}/csv`;
